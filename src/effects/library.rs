//! The page's side of the library: starts its worker when first needed, and takes turns asking it.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use gloo::events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{Blob, Worker, WorkerOptions};
use yew::prelude::*;

use crate::{
    library::{Request, Response},
    platform::{files, parcel, worker::loader_url},
    store::{Action, Alert},
    text,
};

type Listener = Rc<dyn Fn(Response)>;

#[derive(Clone)]
pub struct Library {
    dispatch: Callback<Action>,
    inner: Rc<RefCell<Inner>>,
}

#[derive(Default)]
struct Inner {
    worker: Option<(Worker, [EventListener; 2])>,
    /// The first is with the worker.
    queue: VecDeque<(JsValue, Listener)>,
}

impl Library {
    pub(super) fn new(dispatch: Callback<Action>) -> Self {
        let inner = Rc::default();
        Self { dispatch, inner }
    }

    /// Asks on the player's behalf. Whatever the answer means for the store is done: a game is
    /// opened, a failure told. `then` hears any progress, and then the answer.
    pub fn ask(&self, request: &Request, file: Option<Blob>, then: impl Fn(Response) + 'static) {
        let dispatch = self.dispatch.clone();
        let listener = move |response| {
            consequences(&response).for_each(|action| dispatch.emit(action));
            then(response);
        };
        self.enqueue(parcel::wrap(request, file), Rc::new(listener));
    }

    pub(super) fn change_language(&self) {
        if self.inner.borrow().worker.is_some() {
            self.enqueue(speak(), Rc::new(drop));
        }
    }

    pub(super) fn enqueue(&self, parcel: JsValue, listener: Listener) {
        let mut inner = self.inner.borrow_mut();
        let is_new = inner.worker.is_none();
        if is_new {
            // A new worker's first word is that it is ready.
            inner.queue.push_back((JsValue::NULL, Rc::new(drop)));
            inner.queue.push_back((speak(), Rc::new(drop)));
            inner.worker = self.spawn();
        }
        inner.queue.push_back((parcel, listener));
        let (has_failed, is_idle) = (inner.worker.is_none(), inner.queue.len() == 1);
        drop(inner);
        if has_failed {
            self.fail();
        } else if is_idle {
            self.send_next();
        }
    }

    fn spawn(&self) -> Option<(Worker, [EventListener; 2])> {
        let options = WorkerOptions::new();
        options.set_name("librarian");
        let worker = Worker::new_with_options(&loader_url(), &options).ok()?;
        let (listener, mourner) = (self.clone(), self.clone());
        let listeners = [
            EventListener::new(&worker, "message", move |event| listener.receive(event)),
            EventListener::new(&worker, "error", move |_| mourner.fail()),
        ];
        Some((worker, listeners))
    }

    fn send_next(&self) {
        let inner = self.inner.borrow();
        if let (Some((worker, _)), Some((parcel, _))) = (&inner.worker, inner.queue.front()) {
            let _ = worker.post_message(parcel);
        }
    }

    fn receive(&self, event: &Event) {
        let (Some(response), file) = parcel::unwrap(event) else {
            return self.fail();
        };
        let Some((_, listener)) = self.inner.borrow().queue.front().cloned() else {
            return;
        };
        if !matches!(response, Response::Progress(..)) {
            self.inner.borrow_mut().queue.pop_front();
            self.send_next();
        }
        if let (Response::File(name, _), Some(file)) = (&response, file) {
            let _ = files::download(name, &file);
        }
        listener(response);
    }

    /// The next request starts a fresh worker.
    fn fail(&self) {
        let Inner { worker, queue } = self.inner.take();
        worker.iter().for_each(|(worker, _)| worker.terminate());
        for (_, listener) in queue {
            listener(Response::Failed(text::library_failed().to_owned(), None));
        }
    }
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.inner, &other.inner)
    }
}

fn speak() -> JsValue {
    parcel::wrap(&Request::SetLanguage(text::file()), None)
}

fn consequences(response: &Response) -> impl Iterator<Item = Action> {
    let alert = |message: &str, salvage| {
        let message = message.to_owned();
        Action::Alert(Some(Alert { message, salvage }))
    };
    let mut warning = None;
    let action = match response {
        Response::Game(session, trouble) => {
            warning = trouble.as_deref().map(|trouble| alert(trouble, None));
            Some(Action::OpenGame(session.clone()))
        }
        Response::Restored(prefs, results, progress, _) => {
            Some(Action::Restore(*prefs, results.clone(), progress.clone()))
        }
        Response::Failed(why, salvage) => Some(alert(why, salvage.clone())),
        Response::NoStorage => Some(alert(text::games_unavailable(), None)),
        _ => None,
    };
    action.into_iter().chain(warning)
}
