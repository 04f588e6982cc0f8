//! What a search's owner and its threads tell each other.

use std::{
    sync::{
        Mutex, MutexGuard,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use super::findings::Findings;

#[derive(Default)]
pub struct Shared {
    stopped: AtomicBool,
    elapsed_micros: AtomicU64,
    nodes: AtomicU64,
    findings: Mutex<Findings>,
}

impl Shared {
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    pub fn set_elapsed(&self, elapsed: Duration) {
        let micros = elapsed.as_micros().try_into().unwrap_or(u64::MAX);
        self.elapsed_micros.store(micros, Relaxed);
    }

    pub fn elapsed(&self) -> Duration {
        Duration::from_micros(self.elapsed_micros.load(Relaxed))
    }

    /// Counts more nodes, and returns those of all threads.
    pub fn add_nodes(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    pub fn findings(&self) -> MutexGuard<'_, Findings> {
        self.findings.lock().expect("a search does not panic")
    }
}
