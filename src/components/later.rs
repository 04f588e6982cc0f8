//! The views that no game needs to start. Their code is a download of its own, with the reducers and the
//! words of their activities. Online play is a further one.
//!
//! To make a view late, give it a [`Late`] and an arm in [`draw_late`], and show it with [`Later`].
//! Any other mention of it brings it back into the first download.

use std::{
    cell::{Cell, RefCell},
    pin::Pin,
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use gomoku_rules::Seat;
use web_sys::Blob;
use yew::prelude::*;

use super::{
    analysis::{analysis_panel, study_tools},
    branches::Branches,
    by_opening::by_opening,
    dialogs::{HelpSheet, ImportSheet, SettingsSheet, ShareSheet, confirm_reset},
    games::GamesScreen,
    guide::Guide,
    online,
    play::{Clock, ResultCard, opening_prompt},
    puzzles::{PuzzlesHome, TaskPanel},
    recent_form::recent_form,
    setup::choices,
    study::study_panel,
};
use crate::{
    effects::{Store, load_whole_text, use_store},
    platform::{code, focus},
    store::{
        Activity, Download, Event, Part, Reducer, profile::Stats, reduce, reduce_online, ui::Action,
    },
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
    PuzzleTerms,
    Branches,
    Choices,
    Form,
    ByOpening,
    Opening,
    Result,
    Help,
    Import(Option<Blob>),
    ResetStats,
    Settings,
    Share,
    Clock(Seat),
    Online(OnlineView),
}

#[derive(PartialEq)]
pub enum OnlineView {
    Relays,
    Lobby,
    Name,
    RelayField,
    Connection,
    Panel,
    Controls,
    Rematch,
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
        Late::PuzzleTerms => {
            Html::from_iter(store.exercise().map(|it| store.text.puzzle_terms(it)))
        }
        Late::Branches => html!(<Branches />),
        Late::Choices => choices(store),
        Late::Form => recent_form(&Stats::of(&store.profile.ledger), store.text),
        Late::ByOpening => by_opening(&store.profile.ledger, store.text),
        Late::Opening => opening_prompt(store),
        Late::Result => html!(<ResultCard />),
        Late::Help => html!(<HelpSheet />),
        Late::Import(dropped) => html!(<ImportSheet dropped={dropped.clone()} />),
        Late::ResetStats => confirm_reset(store),
        Late::Settings => html!(<SettingsSheet />),
        Late::Share => html!(<ShareSheet />),
        &Late::Clock(seat) => html!(<Clock {seat} />),
        Late::Online(_) => Html::default(),
    }
}

type DrawLate = fn(&Late, &Store) -> Html;

/// The ways into a later download.
pub struct LateCode {
    draw: DrawLate,
    reduce: Reducer,
    words: Coaching,
}

impl LateCode {
    /// Only the later download may name this.
    pub const LATER: Self = Self {
        draw: draw_late,
        reduce,
        words: Text::coaching,
    };
    /// And only that of online play this.
    pub const ONLINE: Self = Self {
        draw: online::draw,
        reduce: reduce_online,
        words: Text::in_online,
    };
}

/// Yields a download's code, once that is linked.
pub type LateEntry = fn() -> Pin<Box<dyn Future<Output = LateCode>>>;

#[derive(Default)]
struct Slot {
    entry: Cell<Option<LateEntry>>,
    draw: Cell<Option<DrawLate>>,
    /// Those who wait for it while it is under way.
    waiting: RefCell<Vec<Callback<()>>>,
}

fn slot(download: Download) -> &'static Slot {
    thread_local!(static SLOTS: &'static [Slot; 2] = Box::leak(Box::default()));
    SLOTS.with(|slots| &slots[usize::from(download == Download::Online)])
}

pub fn set_entries([later, online]: [LateEntry; 2]) {
    slot(Download::Later).entry.set(Some(later));
    slot(Download::Online).entry.set(Some(online));
}

/// Starts a download or joins it. `done` hears when it is over, however it went.
fn download(part: Download, store: Store, done: Callback<()>) {
    let (own, is_online) = (slot(part), part == Download::Online);
    if own.draw.get().is_some() {
        return done.emit(());
    }
    if is_online && slot(Download::Later).draw.get().is_none() {
        let next = store.clone();
        let go_on = move |()| match slot(Download::Later).draw.get() {
            Some(_) => download(part, next.clone(), done.clone()),
            None => done.emit(()),
        };
        return download(Download::Later, store, go_on.into());
    }
    own.waiting.borrow_mut().push(done);
    if own.waiting.borrow().len() == 1 {
        wasm_bindgen_futures::spawn_local(async move {
            let (shared, file) = match is_online {
                true => (None, "split_online.wasm"),
                false => (Some("split_shared.wasm"), "split_later.wasm"),
            };
            if let Some(text) = load_whole_text(store.text.language, store.whole_text()).await
                && code::link(shared, file).await.is_some()
            {
                let code = own.entry.get().expect("start sets the entries")().await;
                own.draw.set(Some(code.draw));
                store.extend(part, (code.reduce, code.words), text);
            }
            own.waiting.take().iter().for_each(|done| done.emit(()));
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
            let timer = Timeout::new(delay, || download(Download::Later, store, Callback::noop()));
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
    let part = match view {
        Late::Online(_) => Download::Online,
        _ => Download::Later,
    };
    let draw = slot(part).draw.get().filter(|_| store.has(part));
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
                    part,
                    downloading,
                    Callback::from(move |()| match (slot(part).draw.get(), waiter.upgrade()) {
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
        (_, Late::Games(_) | Late::Guide | Late::Puzzles | Late::Online(OnlineView::Lobby)) => {
            html!(<div class="page awaited"><h2 tabindex="-1">{ loading }</h2></div>)
        }
        (_, Late::Study | Late::Analysis | Late::Task) => {
            html!(<p id="coach" class="panel awaited" tabindex="-1">{ loading }</p>)
        }
        (
            _,
            Late::Branches
            | Late::PuzzleTerms
            | Late::StudyTools
            | Late::Result
            | Late::Clock(_)
            | Late::Online(_),
        ) => Html::default(),
        _ => html!(<p>{ loading }</p>),
    }
}
