//! The views that no game needs. Their code is a download of its own, with the reducers and the
//! words of their activities.
//!
//! To make a view late, give it a [`Late`] and an arm in [`draw_late`], and show it with [`Later`].
//! Any other mention of it brings it back into the first download.

use std::{
    cell::{Cell, RefCell},
    pin::Pin,
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use web_sys::Blob;
use yew::prelude::*;

use super::{
    analysis::{analysis_panel, study_tools},
    branches::Branches,
    dialogs::{HelpSheet, ImportSheet, SettingsSheet, ShareSheet, confirm_reset},
    games::GamesScreen,
    guide::Guide,
    puzzles::{PuzzlesHome, TaskPanel},
    recent_form::recent_form,
    study::study_panel,
};
use crate::{
    effects::{Store, load_whole_text, use_store},
    platform::{code, focus},
    store::{Activity, Event, Part, Reducer, profile::Stats, reduce, ui::Action},
    text::{Coaching, Text},
    workers::archive::Filter,
};

const PREFETCH_WHEN_IDLE_MS: u32 = 3_000;
const PREFETCH_AFTER_MOVE_MS: u32 = 300;

#[derive(PartialEq)]
pub enum Late {
    Games(UseStateHandle<Filter>),
    Guide,
    Study,
    Analysis,
    StudyTools,
    Task,
    Puzzles,
    Branches,
    Form,
    Help,
    Import(Option<Blob>),
    ResetStats,
    Settings,
    Share,
}

/// Draws a view of the later download.
fn draw_late(view: &Late, store: &Store) -> Html {
    let analysing = store.activity.analysis();
    match view {
        Late::Games(filter) => html!(<GamesScreen filter={filter.clone()} />),
        Late::Guide => html!(<Guide text={store.text} />),
        Late::Study => match &store.activity {
            Activity::Study(study) => study_panel(store, study),
            _ => Html::default(),
        },
        Late::Analysis => analysing
            .map(|it| analysis_panel(store, it))
            .unwrap_or_default(),
        Late::StudyTools => analysing
            .map(|it| study_tools(store, it))
            .unwrap_or_default(),
        Late::Task => html!(<TaskPanel />),
        Late::Puzzles => html!(<PuzzlesHome />),
        Late::Branches => html!(<Branches />),
        Late::Form => recent_form(&Stats::of(&store.profile.ledger), store.text),
        Late::Help => html!(<HelpSheet />),
        Late::Import(dropped) => html!(<ImportSheet dropped={dropped.clone()} />),
        Late::ResetStats => confirm_reset(store),
        Late::Settings => html!(<SettingsSheet />),
        Late::Share => html!(<ShareSheet />),
    }
}

type DrawLate = fn(&Late, &Store) -> Html;

/// The ways into the later download.
pub struct LateCode {
    draw: DrawLate,
    reduce: Reducer,
    coaching: Coaching,
}

impl LateCode {
    /// Only the later download may name this.
    pub const WHOLE: Self = Self {
        draw: draw_late,
        reduce,
        coaching: Text::coaching,
    };
}

/// Yields the later download's code, once that is linked.
pub type LateEntry = fn() -> Pin<Box<dyn Future<Output = LateCode>>>;

thread_local! {
    static ENTRY: Cell<Option<LateEntry>> = const { Cell::new(None) };
    static DRAW: Cell<Option<DrawLate>> = const { Cell::new(None) };
    /// Those who wait for the download that is under way.
    static WAITING: RefCell<Vec<Callback<()>>> = const { RefCell::new(Vec::new()) };
}

pub fn set_entry(entry: LateEntry) {
    ENTRY.set(Some(entry));
}

/// Starts the download or joins it. `done` hears when it is over, however it went.
fn download(store: Store, done: Callback<()>) {
    if DRAW.get().is_some() {
        return done.emit(());
    }
    let is_under_way = WAITING.with_borrow(|waiting| !waiting.is_empty());
    WAITING.with_borrow_mut(|waiting| waiting.push(done));
    if !is_under_way {
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(text) = load_whole_text(store.text.language, store.text).await
                && code::link("split_later.wasm").await.is_some()
            {
                let code = ENTRY.get().expect("start sets the entry")().await;
                DRAW.set(Some(code.draw));
                store.extend(code.reduce, code.coaching, text);
            }
            WAITING.take().iter().for_each(|done| done.emit(()));
        });
    }
}

/// Downloads the code before it is wanted. Nobody is told if that fails.
#[hook]
pub fn use_prefetch(store: &Store) {
    let (mut events, store) = (store.ui.events_since(0).iter(), store.clone());
    use_effect_with(
        events.any(|it| matches!(it, Event::Took(..))),
        |&has_moved| {
            let delay = if has_moved {
                PREFETCH_AFTER_MOVE_MS
            } else {
                PREFETCH_WHEN_IDLE_MS
            };
            let timer = Timeout::new(delay, || download(store, Callback::noop()));
            move || drop(timer)
        },
    );
}

#[derive(PartialEq, Properties)]
pub struct LaterProps {
    pub view: Late,
}

/// A late view. Until its code is there, a stand-in takes the focus that is meant for it.
#[component]
pub fn Later(LaterProps { view }: &LaterProps) -> Html {
    let store = use_store();
    let draw = DRAW.get().filter(|_| store.is_extended());
    let owes_focus = use_memo((), |()| Cell::new(false));
    use_effect_with((draw.is_some(), store.ui.retries), {
        let store = store.clone();
        move |&(has_code, _)| {
            if owes_focus.take() {
                focus::move_to_top(if store.ui.page.is_some() {
                    "main h2"
                } else {
                    "#coach"
                });
            }
            // The download holds this weakly, so a view that has gone tells of no failure.
            let downloading = store.clone();
            let waiter = (!has_code).then(|| Rc::new(store));
            if let Some(waiter) = waiter.as_ref().map(Rc::downgrade) {
                download(
                    downloading,
                    Callback::from(move |()| match (DRAW.get(), waiter.upgrade()) {
                        (Some(_), _) => owes_focus.set(focus::is_within(".awaited")),
                        (None, Some(store)) => store.send(Action::Failed(Part::Screens)),
                        (None, None) => {}
                    }),
                );
            }
            move || {
                if let Some(store) = waiter {
                    store.send(Action::Clear(Part::Screens));
                }
            }
        }
    });
    let loading = store.text.screen_loading();
    match (draw, view) {
        (Some(draw), _) => draw(view, &store),
        _ if store.ui.failures.contains(&Part::Screens) => Html::default(),
        (_, Late::Games(_) | Late::Guide | Late::Puzzles) => {
            html!(<div class="page awaited"><h2 tabindex="-1">{ loading }</h2></div>)
        }
        (_, Late::Study | Late::Analysis | Late::Task) => {
            html!(<p id="coach" class="panel awaited" tabindex="-1">{ loading }</p>)
        }
        (_, Late::Branches | Late::StudyTools) => Html::default(),
        _ => html!(<p>{ loading }</p>),
    }
}
