//! A search on this machine's threads and clock.

use std::{thread, time::Instant};

use gomoku_engine::{Analysis, Engine, Progress, Query};
use gomoku_rules::Game;

pub const MOST_THREADS: u16 = 256;

#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// Threads to search on at level 8. Only one gives the same result every time
    #[arg(long = "threads", value_name = "N", default_value_t = 1,
        value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_THREADS)))]
    pub count: u16,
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
