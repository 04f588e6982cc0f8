//! Keeps the worker searching for exactly the job that the state calls for.

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Store;
use crate::{
    platform::worker::Supervised,
    store::{Action, Advice, Job, Mode},
    text,
    worker::{EngineWorker, Request, Response},
};

/// A stone that lands with the player's own is easy to miss.
const LEAST_REPLY_MS: f64 = 250.0;
/// A worker can die without an error. No search is silent this long, and no download.
const SEARCH_LIMIT_MS: u32 = 10_000;
const LOADING_LIMIT_MS: u32 = 45_000;

#[hook]
pub fn use_engine(store: &Store) {
    let client = use_memo((), |()| Client {
        dispatch: store.dispatch.clone(),
        inner: RefCell::default(),
    });
    use_effect_with(store.language, {
        let client = client.clone();
        move |_| client.inner.borrow().speak()
    });
    // Loading starts with the game, so that the first screen does not pay for it.
    let job = store.job();
    let has_opponent = !store.is_setting_up() && store.setup().mode == Mode::Computer;
    let is_needed = job.is_some() || has_opponent || store.is_training();
    use_effect_with((job, is_needed), move |(job, is_needed)| {
        client.assign(job.clone());
        if *is_needed {
            client.start_worker();
        }
    });
}

struct Client {
    dispatch: Callback<Action>,
    inner: RefCell<Inner>,
}

#[derive(Default)]
struct Inner {
    worker: Option<Supervised<EngineWorker>>,
    is_loaded: bool,
    job: Option<Job>,
    asked_at: f64,
    has_retried: bool,
    /// Watches for silence while the worker searches, and then paces its reply.
    timer: Option<Timeout>,
}

impl Inner {
    fn speak(&self) {
        if let Some(worker) = &self.worker {
            worker.send(Request::SetLanguage(text::file()));
        }
    }
}

impl Client {
    fn assign(self: &Rc<Self>, job: Option<Job>) {
        let mut inner = self.inner.borrow_mut();
        (inner.job, inner.has_retried, inner.timer) = (job, false, None);
        inner.asked_at = js_sys::Date::now();
        if let Some(worker) = &inner.worker {
            worker.send(
                inner
                    .job
                    .clone()
                    .map_or(Request::Stop, |job| Request::Think(job.into())),
            );
            self.watch(&mut inner);
        }
    }

    fn start_worker(self: &Rc<Self>) {
        let mut inner = self.inner.borrow_mut();
        if inner.worker.is_some() {
            return;
        }
        let (listener, mourner) = (self.clone(), self.clone());
        let on_output = move |response| listener.receive(response);
        inner.worker = Supervised::spawn(on_output, move || mourner.fail()).ok();
        inner.is_loaded = false;
        inner.speak();
        match (&inner.worker, inner.job.clone()) {
            (Some(worker), Some(job)) => worker.send(Request::Think(job.into())),
            (None, Some(_)) => return self.fail_after(&mut inner, 0),
            (_, None) => {}
        }
        self.watch(&mut inner);
    }

    fn receive(self: &Rc<Self>, response: Response) {
        let mut inner = self.inner.borrow_mut();
        let wanted = inner.job.as_ref().map(|job| job.ticket);
        match response {
            Response::Ready => {
                inner.is_loaded = true;
                self.watch(&mut inner);
            }
            Response::Reply(reply) if Some(reply.ticket) == wanted => {
                self.pace(&mut inner, Action::Reply(reply));
            }
            Response::Advice(ticket, advice @ Advice::Graded(..)) if Some(ticket) == wanted => {
                self.pace(&mut inner, Action::Advise(ticket, advice.into()));
            }
            Response::Advice(ticket, advice) if Some(ticket) == wanted => {
                self.watch(&mut inner);
                drop(inner);
                self.dispatch.emit(Action::Advise(ticket, advice.into()));
            }
            _ => {}
        }
    }

    fn pace(&self, inner: &mut Inner, reply: Action) {
        let left = inner.asked_at + LEAST_REPLY_MS - js_sys::Date::now();
        let dispatch = self.dispatch.clone();
        let deliver = move || dispatch.emit(reply);
        inner.timer = Some(Timeout::new(left.min(LEAST_REPLY_MS) as u32, deliver));
    }

    fn watch(self: &Rc<Self>, inner: &mut Inner) {
        match (&inner.job, inner.is_loaded) {
            (Some(_), true) => self.fail_after(inner, SEARCH_LIMIT_MS),
            (Some(_), false) => self.fail_after(inner, LOADING_LIMIT_MS),
            (None, _) => {}
        }
    }

    fn fail_after(self: &Rc<Self>, inner: &mut Inner, milliseconds: u32) {
        let client = self.clone();
        inner.timer = Some(Timeout::new(milliseconds, move || client.fail()));
    }

    /// A fresh worker gets one try at the job before the player is told.
    fn fail(self: &Rc<Self>) {
        let mut inner = self.inner.borrow_mut();
        (inner.worker, inner.timer) = (None, None);
        let is_wanted = inner.job.is_some();
        let has_retried = std::mem::replace(&mut inner.has_retried, true);
        drop(inner);
        match (is_wanted, has_retried) {
            (true, false) => self.start_worker(),
            (true, true) => self.dispatch.emit(Action::EngineFailed),
            (false, _) => {}
        }
    }
}
