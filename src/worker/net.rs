//! Fetches the engine's net. Until it is there, the engine uses its fitted evaluation.

use gloo::timers::callback::Timeout;
use gomoku_engine::{Level, Net};

use crate::{
    platform::release,
    store::{Job, Task},
};

/// How long the first job waits. A net that comes later serves the jobs after it.
const PATIENCE_MS: u32 = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Download {
    Unneeded,
    Awaited,
    /// It has arrived, has failed, or is no longer waited for.
    Settled,
}

/// Levels 1 to 7 and the puzzles never pay for it.
pub fn is_needed_for(job: &Job) -> bool {
    match job.task {
        Task::Move | Task::Choose => job.level == Level::STRONGEST,
        Task::Propose | Task::Grade(..) => false,
        Task::Review | Task::Judge(..) | Task::Hint | Task::Analyse => true,
    }
}

/// Calls `settle` when the download ends, and when patience does.
pub fn fetch(settle: impl Fn() + Clone + 'static) {
    Timeout::new(PATIENCE_MS, settle.clone()).forget();
    wasm_bindgen_futures::spawn_local(async move {
        let bytes = release::bytes_beside_worker("net.bin").await;
        if let Ok(net) = Net::from_bytes(&bytes.unwrap_or_default()) {
            net.install();
        }
        settle();
    });
}
