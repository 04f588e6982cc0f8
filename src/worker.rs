//! The web worker. It works in slices and reads its messages between them, so the newest job wins.

use std::time::Duration;

use gloo::{
    events::EventListener,
    worker::{HandlerId, Registrable, Worker, WorkerScope},
};
use gomoku_engine::{Engine, Progress, balanced_opening};
use serde::{Deserialize, Serialize};
use web_sys::MessageChannel;

use crate::{
    platform::json::Json,
    store::{Job, Reply, Task, Turn},
};

const ENGINE_MEMORY: usize = 64 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Think(Box<Job>),
    Stop,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Response {
    Ready,
    Reply(Reply),
}

/// Answers the page for as long as the worker lives.
pub fn serve_engine() {
    EngineWorker::registrar().encoding::<Json>().register();
}

struct Search {
    job: Box<Job>,
    asker: HandlerId,
    started: f64,
}

/// The worker behind the page.
pub struct EngineWorker {
    engine: Engine,
    search: Option<Search>,
    /// Wakes the worker for its next slice. Nested timeouts would each idle for 4 ms.
    alarm: MessageChannel,
    is_alarm_set: bool,
    _on_alarm: EventListener,
}

impl Worker for EngineWorker {
    type Message = ();
    type Input = Request;
    type Output = Response;

    fn create(scope: &WorkerScope<Self>) -> Self {
        let alarm = MessageChannel::new().expect("workers have message channels");
        let scope = scope.clone();
        let _on_alarm =
            EventListener::new(&alarm.port1(), "message", move |_| scope.send_message(()));
        alarm.port1().start();
        Self {
            engine: Engine::new(ENGINE_MEMORY),
            search: None,
            alarm,
            is_alarm_set: false,
            _on_alarm,
        }
    }

    fn connected(&mut self, scope: &WorkerScope<Self>, asker: HandlerId) {
        scope.respond(asker, Response::Ready);
    }

    fn received(&mut self, _: &WorkerScope<Self>, request: Request, asker: HandlerId) {
        self.search = match request {
            Request::Stop => None,
            Request::Think(job) => {
                let started = js_sys::Date::now();
                self.engine.start(&job.game, job.level, job.seed);
                Some(Search {
                    job,
                    asker,
                    started,
                })
            }
        };
        self.set_alarm();
    }

    fn update(&mut self, scope: &WorkerScope<Self>, (): ()) {
        self.is_alarm_set = false;
        let Some(Search {
            job,
            asker,
            started,
        }) = &self.search
        else {
            return;
        };
        let elapsed = Duration::from_millis((js_sys::Date::now() - started) as u64);
        if let Some(turns) = advance(&mut self.engine, job, elapsed) {
            let ticket = job.ticket;
            scope.respond(*asker, Response::Reply(Reply { ticket, turns }));
            self.search = None;
        }
        self.set_alarm();
    }
}

impl EngineWorker {
    fn set_alarm(&mut self) {
        if self.search.is_some() && !self.is_alarm_set {
            self.is_alarm_set = self.alarm.port2().post_message(&0.into()).is_ok();
        }
    }
}

/// One slice of a job that the engine has started, and the computer's turns once it is done.
pub fn advance(engine: &mut Engine, job: &Job, elapsed: Duration) -> Option<Vec<Turn>> {
    if job.task == Task::Propose {
        let opening = balanced_opening(job.game.start().rules(), 3, job.seed);
        let rest = opening.moves().iter().skip(job.game.moves().len());
        return Some(rest.copied().map(Turn::Stone).collect());
    }
    let Progress::Done(best) = engine.advance(elapsed) else {
        return None;
    };
    let mover = job.game.position().turn();
    Some(match job.task {
        Task::Choose if engine.score() >= Some(0.5) => vec![Turn::Take(mover)],
        Task::Choose => vec![Turn::Take(!mover)],
        _ => best.map(Turn::Stone).into_iter().collect(),
    })
}
