//! The one thread that writes. Events that arrive during a commit share the next.

use std::{
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use tokio::sync::oneshot;

use crate::{
    entry::Entry,
    limits::MAX_BACKLOG,
    listeners::Listeners,
    protocol::{Accepted, Refusal},
    store::{Outcome, Store},
};

/// One commit must not be enough to overflow a listener.
const MAX_BATCH: usize = MAX_BACKLOG / 2;
/// How often an idle relay deletes what has expired.
const SWEEP_INTERVAL: Duration = Duration::from_secs(10);

struct Job {
    entry: Arc<Entry>,
    reply: oneshot::Sender<Outcome>,
}

/// Its queue needs no bound, since each connection waits for one event at a time.
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(mut store: Store, listeners: Arc<Listeners>) -> Self {
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            loop {
                let first = match jobs.recv_timeout(SWEEP_INTERVAL) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    first => first.ok(),
                };
                let batch = first.into_iter().chain(jobs.try_iter()).take(MAX_BATCH);
                commit(&mut store, &listeners, batch.collect());
            }
        });
        Self(sender)
    }

    /// Returns once the entry is on disk and its listeners have been told.
    pub async fn save(&self, entry: Entry) -> Outcome {
        let (reply, outcome) = oneshot::channel();
        let entry = Arc::new(entry);
        self.0
            .send(Job { entry, reply })
            .map_err(Refusal::database)?;
        outcome.await.map_err(Refusal::database)?
    }
}

fn commit(store: &mut Store, listeners: &Listeners, batch: Vec<Job>) {
    let outcomes = store
        .save(batch.iter().map(|job| &*job.entry))
        .unwrap_or_else(|error| vec![Err(Refusal::database(error)); batch.len()]);
    for (job, outcome) in batch.into_iter().zip(outcomes) {
        if matches!(outcome, Ok(Accepted::Stored)) {
            listeners.announce(&job.entry);
        }
        // The author may have gone.
        let _ = job.reply.send(outcome);
    }
}
