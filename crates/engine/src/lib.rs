//! A five-in-a-row engine with no I/O, clock, threads or global randomness: the caller supplies
//! the time, the seed and any threads, and decides when the work goes on.
//!
//! ```
//! use std::time::Instant;
//!
//! use gomoku_engine::{Engine, Level, Progress};
//! use gomoku_rules::{Game, Position, RuleSet, parse_moves};
//!
//! let moves = parse_moves("h8 h9 i8 i9 j8 k8 g8")?;
//! let game = Game::replay(Position::new(RuleSet::Freestyle), &moves)?;
//!
//! let mut engine = Engine::new(64 << 20);
//! let started = Instant::now();
//! engine.start(&game, Level::default(), 1);
//! let reply = loop {
//!     match engine.advance(started.elapsed()) {
//!         Progress::Thinking => continue, // or see to something else first
//!         Progress::Done(reply) => break reply,
//!     }
//! };
//! assert_eq!(reply, Some("f8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod bench;
mod board;
mod engine;
mod evaluator;
mod fitted;
#[doc(hidden)]
pub mod fitting;
mod fours;
mod level;
mod limits;
mod net;
mod offset;
mod opening;
mod oversight;
mod plan;
mod prover;
mod query;
mod report;
mod score;
mod search;
mod style;
mod tactics;
#[cfg(test)]
mod testing;
mod vectors;

pub use analysis::{Analysis, Line};
pub use bench::bench;
pub use engine::{Engine, Helper, Progress};
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use net::{BadNet, Net};
pub use opening::balanced_opening;
pub use prover::{Goal, Means, Prover, Verdict};
pub use query::Query;
pub use report::Report;
