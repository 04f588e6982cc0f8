//! The store, as Yew holds it.

use std::{
    cell::{Cell, RefCell},
    mem::discriminant,
    ops::Deref,
    rc::Rc,
};

use yew::prelude::*;

use crate::{
    platform::{dates, page},
    store::{
        Action, Destination, Download, Event, Part, Reducer, Spot, Stamp, State, View, profile,
        reduce_game, ui,
    },
    text::{Coaching, Text},
    workers::{
        archive::{ArchiveWorker, Request, Response},
        client::{Client, Reply},
    },
};

/// The state at the time of a render, and the way to change it.
#[derive(Clone)]
pub struct Store {
    state: Rc<State>,
    /// What the state puts on the board, worked out once.
    pub view: Rc<View>,
    /// The words in force, which follow the setting once its catalogue has arrived.
    pub text: Text,
    latest: Rc<RefCell<Rc<State>>>,
    redraw: UseForceUpdateHandle,
    archive: Rc<Client<ArchiveWorker>>,
    extras: Rc<Extras>,
}

/// What the later downloads add to the store, and the actions that wait for them.
#[derive(Default)]
struct Extras {
    later: Cell<Option<(Reducer, Coaching)>>,
    online: Cell<Option<(Reducer, Coaching)>>,
    /// All the words of the language that the page arrived in.
    text: Cell<Text>,
    waiting: RefCell<Vec<Action>>,
}

impl Store {
    pub fn send(&self, action: impl Into<Action>) {
        if self.advance(action.into()) {
            self.redraw.force_update();
        }
    }

    /// Sends an event that happened outside the store.
    pub fn tell(&self, event: impl Into<Event>) {
        self.send(event.into());
    }

    /// Takes `action` at once, but leaves the page and its effects until after the next frame.
    /// Whoever calls this draws [`latest`](Self::latest), and has that frame to itself.
    pub fn send_ahead(&self, action: Action) {
        self.advance(action);
        let redraw = self.redraw.clone();
        page::after_paint(move || redraw.force_update());
    }

    /// The state now. On a busy page, a second key can come before the first is drawn.
    pub fn latest(&self) -> Rc<State> {
        self.latest.borrow().clone()
    }

    /// A listener that sends `action`.
    pub fn on<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.on_some(move |_| Some(action.clone()))
    }

    /// A listener that sends `action`, and then moves focus to where the player goes on.
    pub fn on_then_focus<E: 'static>(&self, action: impl Into<Action>, spot: Spot) -> Callback<E> {
        let (send, focus) = (self.on(action), self.on(Event::Focus(spot)));
        Callback::from(move |_| [&send, &focus].into_iter().for_each(|it| it.emit(())))
    }

    /// A listener that sends the action, if any, that its event stands for.
    pub fn on_some<E: 'static, A: Into<Action>>(
        &self,
        action: impl Fn(E) -> Option<A> + 'static,
    ) -> Callback<E> {
        let store = self.clone();
        Callback::from(move |event| action(event).into_iter().for_each(|it| store.send(it)))
    }

    /// Asks the archive worker. `then` hears any progress and the answer, or none if it ended.
    pub fn ask(&self, request: Request, then: impl Fn(Option<Response>) + 'static) {
        let store = self.clone();
        self.archive.ask(request, move |reply| match reply {
            Reply::Working => store.send(ui::Action::ArchiveAnswers),
            Reply::Part(response) | Reply::Last(response) => then(Some(response)),
            Reply::Failed => {
                store.send(ui::Action::Failed(Part::Archive));
                then(None);
            }
            Reply::Stopped => then(None),
        });
    }

    /// Gives up a file. What the archive has taken of it stays.
    pub fn stop_reading(&self) {
        self.archive.stop();
    }

    /// Opens a game of the file that was read last.
    pub fn open_from_file(&self, index: usize) {
        let store = self.clone();
        self.ask(Request::Open(index), move |response| {
            store.take(response.as_ref());
        });
    }

    /// Does what an answer about a file means for the store: opens its game, or tells its fault.
    pub fn take(&self, response: Option<&Response>) {
        let alert = match response {
            Some(Response::Game {
                copy,
                is_kept,
                warning,
            }) => {
                if *is_kept {
                    self.send(profile::Action::Archived(vec![copy.clone()]));
                }
                self.send(Destination::Stored(copy.clone()));
                warning.clone()
            }
            Some(Response::Refused(alert)) => Some(alert.clone()),
            _ => return,
        };
        self.send(ui::Action::Alert(alert));
    }

    /// Takes the reducer and the words of a download.
    pub fn extend(&self, download: Download, code: (Reducer, Coaching), text: Text) {
        self.extras.text.set(text);
        match download {
            Download::Online => self.extras.online.set(Some(code)),
            _ => self.extras.later.set(Some(code)),
        }
        for action in self.extras.waiting.take() {
            self.advance(action);
        }
        self.redraw.force_update();
    }

    /// The fullest words that are known of the language in force.
    pub fn whole_text(&self) -> Text {
        let whole = self.extras.text.get();
        if whole.language == self.text.language {
            whole
        } else {
            self.text
        }
    }

    /// Whether it has the words of a download.
    pub fn has(&self, download: Download) -> bool {
        match download {
            Download::First => true,
            Download::Later => self.text.coach.is_some(),
            Download::Online => self.text.online_words.is_some(),
        }
    }

    /// Whether the result card is up. Until its code is there, the controls stand in for it.
    pub fn shows_result(&self) -> bool {
        self.has_result() && self.has(Download::Later)
    }

    fn advance(&self, action: Action) -> bool {
        let (
            before,
            Extras {
                later,
                online,
                waiting,
                ..
            },
        ) = (self.latest(), &*self.extras);
        let code = match (&action, before.activity.download()) {
            (Action::Online(_), _) | (_, Download::Online) => online.get(),
            _ => later.get(),
        };
        let reduce = match code {
            Some((reduce, _)) => reduce,
            None if before.activity.download() > Download::First && action.is_for_activity() => {
                waiting.borrow_mut().push(action);
                return false;
            }
            None => reduce_game,
        };
        let after = reduce(before.clone(), action, stamp());
        // What waited was meant for the activity that has now been left.
        if discriminant(&after.activity) != discriminant(&before.activity) {
            waiting.take();
        }
        !Rc::ptr_eq(&self.latest.replace(after.clone()), &after)
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
            && self.text == other.text
            && [Download::Later, Download::Online].map(|it| self.has(it) == other.has(it))
                == [true; 2]
    }
}

/// The store that `App` offers.
#[hook]
pub fn use_store() -> Store {
    use_context().expect("App provides the store")
}

#[hook]
pub fn use_new_store(first: &Rc<State>, text: Text) -> Store {
    let latest = use_mut_ref(|| first.clone());
    let (redraw, archive) = (use_force_update(), use_memo((), |()| Client::new()));
    let extras = use_memo((), |()| Extras::default());
    let whole = Some(extras.text.get()).filter(|it| it.language == text.language);
    let mut text = whole.unwrap_or(text);
    text.coach = extras.later.get().map(|(_, words)| words);
    text.online_words = extras.online.get().map(|(_, words)| words);
    let state = latest.borrow().clone();
    let view = state.view().into();
    Store {
        state,
        view,
        text,
        latest,
        redraw,
        archive,
        extras,
    }
}

pub(super) fn stamp() -> Stamp {
    Stamp {
        now: dates::now(),
        zone: dates::zone(),
        random: (js_sys::Math::random() * f64::from(u16::MAX)) as u16,
    }
}
