//! A search on this machine's threads and clock.

use std::{num::NonZero, sync::LazyLock, thread, time::Instant};

use gomoku_engine::{Analysis, Engine, Progress, Query};
use gomoku_rules::Game;

#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// Threads to search on at level 8, up to the machine's cores. Only one gives the same result
    /// every time
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZero<usize>,
}

impl Threads {
    pub fn count(self) -> usize {
        self.threads.get().min(cores())
    }
}

/// Any more threads would keep the one that reads the clock waiting.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// Answers `query`. `watch` sees the engine between its steps, and may stop it.
pub fn search(
    engine: &mut Engine,
    game: &Game,
    query: &Query,
    mut watch: impl FnMut(&mut Engine),
) -> Analysis {
    let started = Instant::now();
    let helpers = engine.ask(game, query);
    thread::scope(|scope| {
        for helper in helpers {
            // If the system has no thread to spare, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, || helper.run());
        }
        while engine.step(started.elapsed()) == Progress::Thinking {
            watch(engine);
        }
    });
    engine.analysis()
}
