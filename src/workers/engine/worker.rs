//! Works in slices and reads its messages between them, so the newest job wins.

use std::{rc::Rc, time::Duration};

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    worker::{HandlerId, Registrable, Worker, WorkerScope},
};
use gomoku_coach::Coach;
use gomoku_engine::{Engine, Level, Net};
use serde::{Deserialize, Serialize};
use web_sys::MessageChannel;

use super::work::Work;
use crate::{
    platform::{dates, network},
    store::{Finding, Job, Task},
    workers::client::{Reply, Service, Ticket},
};

const ENGINE_MEMORY: usize = 64 << 20;
/// How often a long job tells what it has found, which also shows that the worker lives.
const REPORT_MS: u64 = 120;
/// How long a job waits for the net. One that comes later serves the jobs after it.
const NET_PATIENCE_MS: u32 = 5_000;
const NET_LIMIT_MS: u32 = 60_000;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Drops the job under way, for another or for none.
    Think(Option<Rc<Job>>),
    /// Run the engine's benchmark with this many nodes a position. Only tests ask.
    Bench(u64),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Response {
    Found(Option<Finding>),
    /// Whether a job that needs the net begins with it.
    HasNet(bool),
    Benched(u64),
}

/// Answers the page for as long as the worker lives.
pub fn serve_engine() {
    EngineWorker::registrar().register();
}

pub enum Message {
    /// It is time for the next slice.
    Alarm,
    Net(Download),
    Arrived(Net),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Download {
    /// The next job that needs it asks for it.
    Missing,
    Awaited,
    /// Still under way, but no longer waited for.
    Late,
    Done,
}

struct Search {
    job: Rc<Job>,
    asker: (HandlerId, Ticket),
    /// None until it can begin.
    work: Option<Work>,
    started: u64,
    reported: u64,
}

pub struct EngineWorker {
    engine: Engine,
    coach: Coach,
    net: Download,
    /// The net, until a job begins: one that is under way goes on as it began.
    arrival: Option<Net>,
    search: Option<Search>,
    /// Wakes the worker for its next slice. Nested timeouts would each idle for 4 ms.
    alarm: MessageChannel,
    is_alarm_set: bool,
}

impl Service for EngineWorker {
    type Request = Request;
    type Response = Response;

    const PROGRAM: &str = "engine_worker";
    const SILENCE_LIMIT_MS: u32 = 10_000;
}

impl Worker for EngineWorker {
    type Message = Message;
    type Input = (Ticket, Request);
    type Output = (Ticket, Reply<Response>);

    fn create(scope: &WorkerScope<Self>) -> Self {
        let alarm = MessageChannel::new().expect("workers have message channels");
        let scope = scope.clone();
        EventListener::new(&alarm.port1(), "message", move |_| {
            scope.send_message(Message::Alarm);
        })
        .forget();
        alarm.port1().start();
        Self {
            engine: Engine::new(ENGINE_MEMORY).with_net(None),
            coach: Coach::with_net(None),
            arrival: None,
            net: Download::Missing,
            search: None,
            alarm,
            is_alarm_set: false,
        }
    }

    fn received(
        &mut self,
        scope: &WorkerScope<Self>,
        (ticket, request): Self::Input,
        asker: HandlerId,
    ) {
        self.search = None;
        let reply = match request {
            Request::Bench(nodes) => Reply::Last(Response::Benched(self.engine.bench(nodes))),
            Request::Think(None) => Reply::Last(Response::Found(None)),
            Request::Think(Some(job)) => {
                if self.net == Download::Missing && needs_net(&job) {
                    self.fetch_net(scope);
                }
                let (asker, work) = ((asker, ticket), None);
                self.search = Some(Search {
                    job,
                    asker,
                    work,
                    started: 0,
                    reported: 0,
                });
                self.set_alarm();
                Reply::Working
            }
        };
        scope.respond(asker, (ticket, reply));
    }

    fn update(&mut self, scope: &WorkerScope<Self>, message: Message) {
        match message {
            Message::Alarm => self.work_a_slice(scope),
            Message::Net(Download::Late) if self.net != Download::Awaited => {}
            Message::Net(download) => self.net = download,
            Message::Arrived(net) => (self.net, self.arrival) = (Download::Done, Some(net)),
        }
        self.set_alarm();
    }
}

impl EngineWorker {
    fn work_a_slice(&mut self, scope: &WorkerScope<Self>) {
        self.is_alarm_set = false;
        let Some(search) = self
            .search
            .as_mut()
            .filter(|it| self.net != Download::Awaited || !needs_net(&it.job))
        else {
            return;
        };
        let ((asker, ticket), now) = (search.asker, dates::now());
        let work = search.work.get_or_insert_with(|| {
            if needs_net(&search.job) {
                let has_net = Response::HasNet(self.net == Download::Done);
                scope.respond(asker, (ticket, Reply::Part(has_net)));
            }
            (search.started, search.reported) = (now, now);
            if let Some(net) = self.arrival.take() {
                self.engine = Engine::new(ENGINE_MEMORY).with_net(Some(net.clone()));
                self.coach = Coach::with_net(Some(net));
            }
            Work::start(&search.job, &mut self.engine, &self.coach)
        });
        let elapsed = Duration::from_millis(now.saturating_sub(search.started));
        let is_due = now.abs_diff(search.reported) >= REPORT_MS;
        let (is_finished, finding) = work.advance(&mut self.engine, elapsed, is_due);
        if is_finished {
            self.search = None;
            scope.respond(asker, (ticket, Reply::Last(Response::Found(finding))));
        } else if is_due {
            search.reported = now;
            scope.respond(asker, (ticket, Reply::Part(Response::Found(finding))));
        }
    }

    fn set_alarm(&mut self) {
        let can_work = |it: &Search| self.net != Download::Awaited || !needs_net(&it.job);
        if self.search.as_ref().is_some_and(can_work) && !self.is_alarm_set {
            self.is_alarm_set = self.alarm.port2().post_message(&0.into()).is_ok();
        }
    }

    fn fetch_net(&mut self, scope: &WorkerScope<Self>) {
        self.net = Download::Awaited;
        let patience = scope.callback(|()| Message::Net(Download::Late));
        Timeout::new(NET_PATIENCE_MS, move || patience(())).forget();
        let scope = scope.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = network::fetch("net.bin", NET_LIMIT_MS).await;
            let net = Net::from_bytes(&bytes.unwrap_or_default());
            scope.send_message(net.map_or(Message::Net(Download::Missing), Message::Arrived));
        });
    }
}

/// Levels 1 to 7 and the puzzles never pay for it.
fn needs_net(job: &Job) -> bool {
    match job.task {
        Task::Rule(..) => false,
        Task::Play { level, .. } | Task::Open { level, .. } => level == Level::STRONGEST,
        Task::Hint | Task::Review(_) | Task::Judge(..) | Task::Analyse => true,
    }
}
