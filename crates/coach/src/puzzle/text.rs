//! A puzzle as one word that is safe in an address:
//! `RATING.MOTIF.LINE.RULES.AIM.MEANS.MOVES.BLACK.WHITE.PLAYED`.

use std::{fmt, str::FromStr};

use const_fnv1a_hash::fnv1a_hash_str_32;
use gomoku_rules::{Color, Game, Position, format_moves, parse_moves};

use super::{
    position::Puzzle,
    task::{Aim, Task},
};
use crate::judge::DEPTH;

/// Text that is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the puzzle is cut short, or its moves cannot be played")]
pub struct BadPuzzle;

/// What a list needs to know of a puzzle, read without playing through its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// A hash of the position and the task, which a new rating or solution leaves as it is.
    pub id: u32,
    /// As in [`Puzzle::rating`].
    pub rating: u16,
}

impl Label {
    /// The label of a puzzle's text. Links and stored progress rely on the id.
    ///
    /// ```
    /// let text = "600.line.j8k8f8.freestyle.win.fours.2...g8a1h8a3i8a5";
    /// assert_eq!(gomoku_coach::Label::of(text).id, 2_514_501_077);
    /// ```
    pub fn of(text: &str) -> Self {
        let mut fields = text.split('.');
        let rating = fields.next().and_then(|field| field.parse().ok());
        Self {
            id: fnv1a_hash_str_32(&String::from_iter(fields.skip(2))),
            rating: rating.unwrap_or(0),
        }
    }
}

impl Puzzle {
    /// Its id and rating.
    pub fn label(&self) -> Label {
        Label::of(&self.to_string())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, task) = (self.game.start(), self.task);
        let stones = |color| format_moves(&Vec::from_iter(start.board().stones(color)));
        let fields: [&dyn fmt::Display; 9] = [
            &self.motif,
            &format_moves(&self.line),
            &start.rules(),
            &task.aim,
            &task.means,
            &task.moves,
            &stones(Color::Black),
            &stones(Color::White),
            &format_moves(self.game.moves()),
        ];
        self.rating.fmt(f)?;
        fields.iter().try_for_each(|field| write!(f, ".{field}"))
    }
}

impl FromStr for Puzzle {
    type Err = BadPuzzle;

    fn from_str(text: &str) -> Result<Self, BadPuzzle> {
        read(text.trim()).ok_or(BadPuzzle)
    }
}

impl TryFrom<String> for Puzzle {
    type Error = BadPuzzle;

    fn try_from(text: String) -> Result<Self, BadPuzzle> {
        text.parse()
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

fn read(text: &str) -> Option<Puzzle> {
    let mut fields = text.split('.');
    let mut next = || fields.next();
    let points = |field| parse_moves(field).ok();
    let (rating, motif) = (next()?.parse().ok()?, next()?.parse().ok()?);
    let (line, rules) = (points(next()?)?, next()?.parse().ok()?);
    let task = Task {
        aim: next()?.parse().ok()?,
        means: next()?.parse().ok()?,
        moves: next()?.parse().ok()?,
    };
    let (black, white) = (points(next()?)?, points(next()?)?);
    let start = Position::set_up(rules, &black, &white, Color::Black).ok()?;
    let game = Game::replay(start, &points(next()?)?).ok()?;
    let puzzle = Puzzle {
        game,
        task,
        line,
        motif,
        rating,
    };
    let winner = puzzle
        .after(&puzzle.line)?
        .outcome()
        .and_then(|end| end.winner());
    let is_sound = (1..=DEPTH.div_ceil(2)).contains(&puzzle.task.moves)
        && puzzle.line.len() % 2 == 1
        && (puzzle.task.aim == Aim::Stop
            || winner == Some(puzzle.game.position().turn())
                && puzzle.line.len() <= puzzle.task.plies().into());
    is_sound.then_some(puzzle)
}
