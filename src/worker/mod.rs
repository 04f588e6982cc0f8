//! The worker that thinks. It works in slices and reads its messages between them, so the newest
//! job wins.

mod net;
mod work;

use std::time::Duration;

use gloo::{
    events::EventListener,
    worker::{HandlerId, Registrable, Worker, WorkerScope},
};
use gomoku_engine::Engine;
use net::Download;
use serde::{Deserialize, Serialize};
use web_sys::MessageChannel;
pub use work::{Finding, Work};

use crate::{
    platform::{dates, json::Json},
    store::{Advice, Job, Reply},
    text,
};

const ENGINE_MEMORY: usize = 64 << 20;
/// How often a long job tells what it has found, which also shows that the worker lives.
const REPORT_MS: u64 = 120;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Think(Box<Job>),
    Stop,
    /// Word everything from now on by this translation.
    SetLanguage(String),
    /// Run the engine's benchmark with this many nodes a position. Only tests ask.
    Bench(u64),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Response {
    Ready,
    Reply(Reply),
    Advice(u32, Advice),
    Benched(u64),
}

/// Answers the page for as long as the worker lives.
pub fn serve_engine() {
    EngineWorker::registrar().encoding::<Json>().register();
}

pub enum Event {
    /// It is time for the next slice.
    Alarm,
    NetSettled,
}

struct Search {
    work: Work,
    asker: HandlerId,
    started: u64,
    reported: u64,
}

pub struct EngineWorker {
    engine: Engine,
    download: Download,
    /// The newest job, until it can begin.
    waiting: Option<(Box<Job>, HandlerId)>,
    search: Option<Search>,
    /// Wakes the worker for its next slice. Nested timeouts would each idle for 4 ms.
    alarm: MessageChannel,
    is_alarm_set: bool,
    _on_alarm: EventListener,
}

impl Worker for EngineWorker {
    type Message = Event;
    type Input = Request;
    type Output = Response;

    fn create(scope: &WorkerScope<Self>) -> Self {
        let alarm = MessageChannel::new().expect("workers have message channels");
        let scope = scope.clone();
        let _on_alarm = EventListener::new(&alarm.port1(), "message", move |_| {
            scope.send_message(Event::Alarm);
        });
        alarm.port1().start();
        Self {
            engine: Engine::new(ENGINE_MEMORY),
            download: Download::Unneeded,
            waiting: None,
            search: None,
            alarm,
            is_alarm_set: false,
            _on_alarm,
        }
    }

    fn connected(&mut self, scope: &WorkerScope<Self>, asker: HandlerId) {
        scope.respond(asker, Response::Ready);
    }

    fn received(&mut self, scope: &WorkerScope<Self>, request: Request, asker: HandlerId) {
        let job = match request {
            Request::SetLanguage(translation) => {
                text::install(&translation);
                return;
            }
            Request::Bench(nodes) => {
                return scope.respond(asker, Response::Benched(gomoku_engine::bench(nodes)));
            }
            Request::Stop => None,
            Request::Think(job) => Some(job),
        };
        if self.download == Download::Unneeded && job.as_deref().is_some_and(net::is_needed_for) {
            self.download = Download::Awaited;
            let scope = scope.clone();
            net::fetch(move || scope.send_message(Event::NetSettled));
        }
        (self.search, self.waiting) = (None, job.map(|job| (job, asker)));
        self.begin();
    }

    fn update(&mut self, scope: &WorkerScope<Self>, event: Event) {
        match event {
            Event::Alarm => self.work_a_slice(scope),
            Event::NetSettled => {
                self.download = Download::Settled;
                self.begin();
            }
        }
    }
}

impl EngineWorker {
    fn begin(&mut self) {
        let can_begin = |job: &Job| self.download != Download::Awaited || !net::is_needed_for(job);
        if let Some((job, asker)) = self.waiting.take_if(|(job, _)| can_begin(job)) {
            let started = dates::now();
            let work = Work::start(*job, &mut self.engine);
            self.search = Some(Search {
                work,
                asker,
                started,
                reported: started,
            });
            self.set_alarm();
        }
    }

    fn work_a_slice(&mut self, scope: &WorkerScope<Self>) {
        self.is_alarm_set = false;
        let Some(search) = &mut self.search else {
            return;
        };
        let now = dates::now();
        let elapsed = Duration::from_millis(now.saturating_sub(search.started));
        let is_finished = search.work.advance(&mut self.engine, elapsed);
        if is_finished || now.abs_diff(search.reported) >= REPORT_MS {
            search.reported = now;
            let ticket = search.work.ticket();
            let response = search
                .work
                .finding(&self.engine)
                .map(|finding| match finding {
                    Finding::Turns(turns) => Response::Reply(Reply { ticket, turns }),
                    Finding::Advice(advice) => Response::Advice(ticket, advice),
                });
            response
                .into_iter()
                .for_each(|response| scope.respond(search.asker, response));
        }
        if is_finished {
            self.search = None;
        }
        self.set_alarm();
    }

    fn set_alarm(&mut self) {
        if self.search.is_some() && !self.is_alarm_set {
            self.is_alarm_set = self.alarm.port2().post_message(&0.into()).is_ok();
        }
    }
}
