//! The store, as Yew holds it.

use std::{cell::RefCell, ops::Deref, rc::Rc};

use yew::prelude::*;

use super::library::Library;
use crate::{
    platform::dates,
    store::{Action, Stamp, State, reduce},
};

/// The state at the time of a render, and the way to change it.
#[derive(Clone)]
pub struct Store {
    held: Held,
    pub dispatch: Callback<Action>,
    pub library: Library,
}

impl Store {
    pub fn send(&self, action: Action) {
        self.dispatch.emit(action);
    }

    /// The state now. On a busy page, a second key can come before the first is drawn.
    pub fn latest(&self) -> Rc<State> {
        self.held.latest.borrow().clone()
    }

    /// A listener that sends `action`.
    pub fn on<E: 'static>(&self, action: Action) -> Callback<E> {
        self.on_some(move |_| Some(action.clone()))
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

impl Reducible for Held {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = reduce(self.state.clone(), action, stamp());
        if Rc::ptr_eq(&state, &self.state) {
            return self;
        }
        let latest = self.latest.clone();
        latest.replace(state.clone());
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
    let dispatch = use_callback((), move |action, ()| dispatcher.dispatch(action));
    let library = use_memo((), |()| Library::new(dispatch.clone()));
    Store {
        held: Held::clone(&held),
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
