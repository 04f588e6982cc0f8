//! Starts a worker when it is first needed, and sees that every request ends in time.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    worker::{Worker, WorkerBridge},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::platform::worker;

/// A worker can die without an error, and a download can hang.
const LOADING_LIMIT_MS: u32 = 20_000;

/// Each request carries one, and so does each reply to it.
pub type Ticket = u32;

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply<T> {
    /// Nothing to tell, but that the worker lives.
    Working,
    Part(T),
    Last(T),
    /// The worker did not load, died or fell silent. The next request starts another.
    Failed,
    /// The player had it stop.
    Stopped,
}

pub trait Service:
    Worker<Input = (Ticket, Self::Request), Output = (Ticket, Reply<Self::Response>)> + 'static
{
    type Request: Serialize + DeserializeOwned;
    type Response: Serialize + DeserializeOwned;

    /// The name of its program in `src/bin`.
    const PROGRAM: &str;
    /// No request leaves it silent this long.
    const SILENCE_LIMIT_MS: u32;
}

type Listener<S> = Rc<dyn Fn(Reply<<S as Service>::Response>)>;

pub struct Client<S: Service> {
    running: RefCell<Option<Running<S>>>,
    listeners: RefCell<Vec<(Ticket, Listener<S>)>>,
    last_ticket: RefCell<Ticket>,
}

struct Running<S: Service> {
    bridge: WorkerBridge<S>,
    raw: web_sys::Worker,
    has_answered: bool,
    watch: Option<Timeout>,
    _on_error: EventListener,
}

impl<S: Service> Client<S> {
    pub fn new() -> Self {
        let (running, listeners, last_ticket) = Default::default();
        Self {
            running,
            listeners,
            last_ticket,
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.borrow().is_some()
    }

    /// `listener` hears any parts, and then either the last or that the worker failed.
    pub fn ask(
        self: &Rc<Self>,
        request: S::Request,
        listener: impl Fn(Reply<S::Response>) + 'static,
    ) -> Ticket {
        let ticket = self.last_ticket.replace_with(|last| *last + 1);
        self.listeners
            .borrow_mut()
            .push((ticket, Rc::new(listener)));
        self.start();
        let sent = self
            .running
            .borrow()
            .as_ref()
            .map(|it| it.bridge.send((ticket, request)));
        match sent {
            Some(()) => self.watch(false),
            None => self.end(|| Reply::Failed),
        }
        ticket
    }

    /// Stops listening for the replies to a request.
    pub fn forget(self: &Rc<Self>, ticket: Ticket) {
        self.listeners.borrow_mut().retain(|it| it.0 != ticket);
        self.watch(false);
    }

    pub fn start(self: &Rc<Self>) {
        if self.is_running() {
            return;
        }
        let (hearing, failing) = (self.clone(), self.clone());
        let spawned = worker::spawn(S::PROGRAM, move |(ticket, reply)| {
            hearing.hear(ticket, reply);
        });
        self.running
            .replace(spawned.ok().map(|(bridge, raw)| Running {
                _on_error: EventListener::new(&raw, "error", move |_| {
                    failing.end(|| Reply::Failed);
                }),
                bridge,
                raw,
                has_answered: false,
                watch: None,
            }));
    }

    fn hear(self: &Rc<Self>, ticket: Ticket, reply: Reply<S::Response>) {
        let listener = self
            .listeners
            .borrow()
            .iter()
            .find(|it| it.0 == ticket)
            .cloned();
        if matches!(reply, Reply::Last(_)) {
            self.forget(ticket);
        }
        self.watch(true);
        listener.inspect(|(_, listener)| listener(reply));
    }

    /// Only a word from the worker starts the time limit afresh.
    fn watch(self: &Rc<Self>, has_answered: bool) {
        if let Some(running) = &mut *self.running.borrow_mut() {
            running.has_answered |= has_answered;
            let limit = if running.has_answered {
                S::SILENCE_LIMIT_MS
            } else {
                LOADING_LIMIT_MS
            };
            let (client, going) = (self.clone(), running.watch.take().filter(|_| !has_answered));
            let fresh = || Timeout::new(limit, move || client.end(|| Reply::Failed));
            running.watch =
                (!self.listeners.borrow().is_empty()).then(|| going.unwrap_or_else(fresh));
        }
    }

    /// Ends all of its work at once, even in the midst of one long task.
    pub fn stop(&self) {
        self.end(|| Reply::Stopped);
    }

    fn end(&self, reply: fn() -> Reply<S::Response>) {
        self.running
            .take()
            .inspect(|running| running.raw.terminate());
        self.listeners
            .take()
            .iter()
            .for_each(|(_, listener)| listener(reply()));
    }
}
