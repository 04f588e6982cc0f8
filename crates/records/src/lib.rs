//! Five-in-a-row game records: move lists, links, Piskvork, SGF, RenLib, RenjuNet, PlayOK and more.
//!
//! [`read`] recognises a file by its content and yields one [`Record`] or [`ReadError`] a game.
//! [`Records::studies`] yields each with its branches, notes and marks.
//!
//! ```
//! use gomoku_records::{ReadError, link, read, write_moves, write_psq};
//! use gomoku_rules::RuleSet;
//!
//! let file = b"(;SZ[15]RU[Renju]PB[First];B[hh];W[ig];B[gj]) (;SZ[15];B[hh];W[hh])";
//! let mut games = read(file, RuleSet::Freestyle, &|_label, _bytes| None)?;
//! assert_eq!(games.len(), 2);
//!
//! let record = games.next().unwrap()?;
//! assert_eq!(record.black.as_deref(), Some("First"));
//! assert_eq!(link::to_fragment(&record.game), "moves=h8i9g6&rules=renju");
//! assert!(write_psq(&record)?.starts_with("Piskvorky 15x15"));
//!
//! // A bad move is never skipped. The error holds the game as far as it could be played.
//! let error = games.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "move 2: H8 is already taken");
//! let ReadError::Move { before, .. } = error else { unreachable!() };
//! assert_eq!(write_moves(&before)?, "h8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bdt;
mod choices;
mod compat;
mod computer_games;
mod encoding;
mod error;
mod fields;
mod library;
mod limits;
pub mod link;
mod list;
mod move_text;
mod moves;
mod playok;
mod psq;
mod reader;
mod record;
mod renlib;
mod rif;
mod rule_names;
mod saved;
mod sgf;
mod study;
mod study_link;
mod text;
mod token;

pub use compat::{LegacyDecoder, decode_legacy, unicode};
pub use encoding::decode;
pub use error::{Fault, NeedsSetup, ReadError};
pub use library::Library;
pub use limits::{MAX_BYTES, MAX_GAMES, MAX_LINK_CHARS, MAX_NAME_CHARS, MAX_NODES};
pub use list::{write_lines, write_moves};
pub use psq::write_psq;
pub use reader::{Records, read};
pub use record::{Record, Verdict};
pub use renlib::write_lib;
pub use sgf::{write_sgf, write_sgf_study};
pub use study::{Omission, Study};
pub use study_link::write_link;
