//! Failures that the player is told of.

use gomoku_records::{Fault, ReadError, Record};
use serde::{Deserialize, Serialize};

/// A part of the site that is loaded late, and can be tried again when it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Engine,
    /// Without it, the computer is weaker.
    Net,
    Archive,
    Language,
    Puzzles,
    /// The screens that a game does not need.
    Screens,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alert {
    /// Web storage, or the archive, is blocked or full.
    NotSaving,
    /// The archive cannot be read.
    NoArchive,
    /// Stored data was damaged or newer, and has been moved out of harm's way.
    SetAside,
    NoSuchPuzzle,
    BrokenLink(ReadError),
    BadRecord(ReadError),
    /// So many lines stop short: the first after these moves, for this fault.
    LinesCut(usize, String, Fault),
    UnreadableFile,
    UnreadableGame,
    NewerBackup,
    /// The line and the column at which reading stopped.
    DamagedBackup(usize, usize),
    /// The number of the backup's game that breaks the rules.
    DamagedGame(usize),
    NeedsSgf,
    LibNeedsEmptyBoard,
}

/// The moves before a broken one, which the player can choose to open.
pub fn sound_part(error: &ReadError) -> Option<&Record> {
    match error {
        ReadError::Move {
            number: 2..,
            before,
            ..
        } => Some(before),
        _ => None,
    }
}
