//! The store, as Yew holds it.

use std::{cell::RefCell, ops::Deref, rc::Rc};

use yew::prelude::*;

use super::library::Library;
use crate::{
    platform::{dates, page},
    store::{Action, Spot, Stamp, State, reduce},
};

/// The state at the time of a render, and the way to change it.
#[derive(Clone)]
pub struct Store {
    held: Held,
    dispatcher: UseReducerDispatcher<Held>,
    pub dispatch: Callback<Action>,
    pub library: Library,
}

impl Store {
    pub fn send(&self, action: Action) {
        self.dispatch.emit(action);
    }

    /// Takes `action` at once, but leaves the page and its effects until after the next frame.
    /// Whoever calls this draws [`latest`](Self::latest), and has that frame to itself.
    pub fn send_ahead(&self, action: Action) {
        self.held.advance(action);
        let dispatcher = self.dispatcher.clone();
        page::after_paint(move || dispatcher.dispatch(None));
    }

    /// The state now. On a busy page, a second key can come before the first is drawn.
    pub fn latest(&self) -> Rc<State> {
        self.held.latest.borrow().clone()
    }

    /// A listener that sends `action`.
    pub fn on<E: 'static>(&self, action: Action) -> Callback<E> {
        self.on_some(move |_| Some(action.clone()))
    }

    /// A listener that sends `action`, and then moves focus to where the player goes on.
    pub fn on_then_focus<E: 'static>(&self, action: Action, spot: Spot) -> Callback<E> {
        let dispatch = self.dispatch.clone();
        Callback::from(move |_| {
            dispatch.emit(action.clone());
            dispatch.emit(Action::Focus(spot));
        })
    }

    /// A listener that sends the action, if any, that its event stands for.
    pub fn on_some<E: 'static>(
        &self,
        action: impl Fn(E) -> Option<Action> + 'static,
    ) -> Callback<E> {
        let dispatch = self.dispatch.clone();
        Callback::from(move |event| {
            if let Some(action) = action(event) {
                dispatch.emit(action);
            }
        })
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.held.state
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.held.state, &other.held.state)
    }
}

/// The store that `App` offers.
#[hook]
pub fn use_store() -> Store {
    use_context().expect("App provides the store")
}

#[derive(Clone)]
struct Held {
    state: Rc<State>,
    latest: Rc<RefCell<Rc<State>>>,
}

impl Held {
    fn advance(&self, action: Action) {
        let before = self.latest.borrow().clone();
        self.latest.replace(reduce(before, action, stamp()));
    }
}

impl Reducible for Held {
    /// With no action, it only catches up with what was sent ahead.
    type Action = Option<Action>;

    fn reduce(self: Rc<Self>, action: Option<Action>) -> Rc<Self> {
        if let Some(action) = action {
            self.advance(action);
        }
        let state = self.latest.borrow().clone();
        if Rc::ptr_eq(&state, &self.state) {
            return self;
        }
        let latest = self.latest.clone();
        Self { state, latest }.into()
    }
}

#[hook]
pub(super) fn use_new_store(initial: impl FnOnce(Stamp) -> Rc<State>) -> Store {
    let held = use_reducer(|| {
        let state = initial(stamp());
        let latest = Rc::new(RefCell::new(state.clone()));
        Held { state, latest }
    });
    let dispatcher = held.dispatcher();
    let dispatch = use_callback((), move |action, ()| dispatcher.dispatch(Some(action)));
    let library = use_memo((), |()| Library::new(dispatch.clone()));
    Store {
        held: Held::clone(&held),
        dispatcher: held.dispatcher(),
        dispatch,
        library: Library::clone(&library),
    }
}

fn stamp() -> Stamp {
    Stamp {
        now: dates::now(),
        random: (js_sys::Math::random() * f64::from(u16::MAX)) as u16,
    }
}
