//! Why a game was lost, what would have held, and what to play now. The coach returns data, never
//! sentences, and keeps what is proved apart from what is opinion. It has no I/O, clock or
//! randomness: budgets are in nodes, so a game gets the same verdicts everywhere.
//!
//! ```
//! use gomoku_coach::{Answer, Ending, Kind, retry, review};
//! use gomoku_rules::{Game, Position, RuleSet, parse_moves};
//!
//! // White leaves Black's open three alone.
//! let moves = parse_moves("h8 h9 i8 i9 j8 g10 k8 g8 l8")?;
//! let game = Game::replay(Position::new(RuleSet::Freestyle), &moves)?;
//!
//! let mut job = review(&game);
//! while !job.advance() {
//!     let so_far = job.result();
//!     assert!(so_far.done <= so_far.standings.len());
//! }
//! let review = job.result();
//! assert_eq!(review.ending, Some(Ending::LostBy { index: 5 }));
//!
//! let moment = review.moment_at(5).ok_or("no moment")?;
//! assert_eq!(moment.kind, Kind::Losing);
//! assert_eq!(moment.better.blocks[0].stones, parse_moves("h8 i8 j8")?);
//!
//! let answer = retry(&game, moment, "a1".parse()?).finish();
//! assert!(matches!(answer, Some(Answer::Loses(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod coach;
mod debrief;
mod hint;
mod job;
mod judge;
mod mistake;
mod moment;
mod opener;
mod puzzle;
mod retry;
mod review;
mod stone;
mod threats;
mod win;

pub use analysis::{Analysis, Candidate, Prospect, analyse};
pub use coach::Coach;
pub use debrief::{Case, Debrief, Praise, Topic, debrief};
pub use hint::{Hint, Theme, hint};
pub use job::Job;
pub use mistake::Mistake;
pub use moment::{Kind, Moment, Remedy};
pub use puzzle::{Aim, BadPuzzle, Label, Motif, Puzzle, Ruling, Task, attempt, mine};
pub use retry::{Answer, retry};
pub use review::{Ending, Review, Slip, Standing, review};
pub use stone::Stone;
pub use threats::{Threats, threats};
pub use win::{Method, Win};
