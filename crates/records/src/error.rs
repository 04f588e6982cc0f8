use gomoku_rules::{BadSetup, Color, Game, Illegal, NotationError, Outcome, Point, Position};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    limits::{MAX_BYTES, MAX_GAMES, MAX_NODES},
    record::Record,
    text::excerpt,
};

/// Why an input, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    /// The input is past [`MAX_BYTES`], [`MAX_GAMES`] or [`MAX_NODES`].
    #[error("the input is too large: the limits are {} MiB and {MAX_GAMES} games, and {MAX_NODES} nodes in a tree", MAX_BYTES >> 20)]
    TooLarge,
    /// Nothing in the input is a game.
    #[error(
        "no game found: expected a move list, a link, or a psq, SGF, RenLib, rif or PlayOK record"
    )]
    NoGame,
    /// The board is not 15×15, as in most games of Go.
    #[error("the board is {columns}x{rows}, and only five-in-a-row on 15x15 can be played")]
    BoardSize {
        /// Its width.
        columns: u32,
        /// Its height.
        rows: u32,
    },
    /// The record names another game or rule set, quoted here.
    #[error("the rules \"{0}\" cannot be played: only freestyle, standard and renju can")]
    Rules(String),
    /// The set-up stones are no start position.
    #[error("the start position: {0}")]
    Setup(Fault),
    /// The first move that cannot be read or played.
    #[error("move {number}: {fault}{}{}", foul_note(&before.game), playok_note(fault))]
    Move {
        /// Its place in the game, from 1.
        number: usize,
        /// What is wrong with it.
        fault: Fault,
        /// The record as far as the move before.
        before: Box<Record>,
    },
}

/// What is wrong with a move or a set-up stone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    /// Text, quoted here, that names no point.
    #[error("cannot read \"{0}\"")]
    Unreadable(String),
    /// A point beyond the edge, as the record writes it: `I16`.
    #[error("{0} is off the 15x15 board")]
    OffBoard(String),
    /// A stone stands there.
    #[error("{0} is already taken")]
    Taken(Point),
    /// The game had ended with a five, a foul or a full board.
    #[error("the game is already over at {0}")]
    GameOver(Point),
    /// One side moves twice running.
    #[error("{0} is played out of turn")]
    OutOfTurn(Point),
    /// Stones are set up or removed after play has begun.
    #[error("stones are added or removed in the middle of the game")]
    Edited,
    /// The text stops before the game is closed.
    #[error("the record is cut short")]
    CutShort,
}

/// A game whose start position the chosen format cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("this format cannot hold set-up stones (black: {}; white: {}; {} to move): use SGF",
    stones(.0, Color::Black), stones(.0, Color::White), .0.turn())]
pub struct NeedsSetup(Box<Position>);

impl NeedsSetup {
    pub(crate) fn check(game: &Game) -> Result<(), Self> {
        let start = *game.start();
        let is_empty = start == Position::new(start.rules());
        is_empty.then_some(()).ok_or_else(|| Self(start.into()))
    }
}

impl ReadError {
    pub(crate) fn check_size(columns: u32, rows: u32) -> Result<(), Self> {
        match (columns, rows) {
            (15, 15) => Ok(()),
            _ => Err(Self::BoardSize { columns, rows }),
        }
    }

    /// A fault in the move that follows `before`.
    pub(crate) fn at(before: Record, fault: Fault) -> Self {
        Self::Move {
            number: before.game.moves().len() + 1,
            fault,
            before: Box::new(before),
        }
    }

    pub(crate) fn rules(name: &str) -> Self {
        Self::Rules(quote(name))
    }
}

impl Fault {
    pub(crate) const fn illegal(point: Point, why: &Illegal) -> Self {
        match why {
            Illegal::Taken { .. } => Self::Taken(point),
            Illegal::GameOver | Illegal::Forbidden(_) => Self::GameOver(point),
        }
    }

    pub(crate) fn unreadable(text: &str) -> Self {
        Self::Unreadable(quote(text))
    }
}

impl From<NotationError> for Fault {
    fn from(error: NotationError) -> Self {
        match error {
            NotationError::OffBoard(text) => Self::OffBoard(quote(&text)),
            NotationError::Unreadable(text) => Self::unreadable(&text),
        }
    }
}

impl From<BadSetup> for ReadError {
    fn from(error: BadSetup) -> Self {
        Self::Setup(match error {
            BadSetup::Doubled(point) => Fault::Taken(point),
            BadSetup::AlreadyWon(point) => Fault::GameOver(point),
        })
    }
}

/// Enough of `text` to find it again.
fn quote(text: &str) -> String {
    excerpt(text.trim(), 20)
}

/// Says that a game ended on a foul, which is easy to overlook on the board.
fn foul_note(game: &Game) -> String {
    match game.outcome() {
        Some(Outcome::Foul(foul)) => format!(" (Black lost by a foul: {})", foul.kind),
        _ => String::new(),
    }
}

/// Says why a link that names a game cannot give it.
fn playok_note(fault: &Fault) -> &'static str {
    match fault {
        Fault::Unreadable(text) if text.starts_with("?g=gm") => {
            " (this PlayOK link holds no moves: export the game as text)"
        }
        _ => "",
    }
}

fn stones(start: &Position, color: Color) -> String {
    let list = start.board().stones(color).join(" ");
    if list.is_empty() { "none".into() } else { list }
}
