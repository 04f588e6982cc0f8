//! The rules of five-in-a-row on a 15×15 board, written to be plain and obviously right.
//!
//! ```
//! use gomoku_rules::{Color, Game, Illegal, RuleSet, parse_moves};
//!
//! let mut game = Game::new(RuleSet::Freestyle);
//! for point in parse_moves("1. H8 H9 2. I8 I9 3. J8 J9 4. K8 K9")? {
//!     game.play(point)?;
//! }
//! assert!(matches!(game.play("h8".parse()?), Err(Illegal::Taken { .. })));
//!
//! game.play("l8".parse()?)?;
//! assert_eq!(game.outcome().and_then(|end| end.winner()), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod ending;
mod foul;
mod game;
mod line;
mod named_opening;
mod notation;
mod opening;
mod point;
mod position;
mod rule_set;
mod shape;
mod time_control;
mod tree;
mod turn;

pub use board::{Board, Color};
pub use ending::Ending;
pub use foul::{Foul, FoulKind};
pub use game::{BadMove, Game, Outcome};
pub use named_opening::NamedOpening;
pub use notation::{fold_points, format_moves, is_separator, parse_moves};
pub use opening::{Duty, Opening, OpeningRule, Seat, Square};
pub use point::{Direction, NotationError, POINTS, Point, SIZE, fold_width};
pub use position::{BadSetup, Illegal, Position};
pub use rule_set::{RuleSet, UnknownRuleSet};
pub use shape::{Shape, ShapeKind};
pub use time_control::TimeControl;
pub use tree::{Mark, NodeId, Tree, TreeBuilder};
pub use turn::{BadTurn, Turn};
