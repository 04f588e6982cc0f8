//! The puzzle on the board, and the set that it came from.

use std::rc::Rc;

use gomoku_coach::{Label, Puzzle};
use gomoku_rules::{Game, Point};

use super::{Lesson, Remark, Screen, State};

/// Follows a puzzle that is written out, which would still read as one if moves were cut off.
pub const END_OF_LINK: &str = ".end";

/// None of this is stored. After a reload, the address opens the same puzzle again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Training {
    pub set: Set,
    /// What to open once the set has arrived.
    pub wanted: Option<Pick>,
    pub exercise: Option<Exercise>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Set {
    #[default]
    Wanted,
    Failed,
    /// Each puzzle's label and text.
    Loaded(Rc<Vec<(Label, String)>>),
}

/// Which puzzle to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The one that was left unsolved, or else the next.
    Current,
    Next,
    Daily,
    /// One from the player's own games.
    Own,
    /// By what follows `#puzzles/` in its address.
    Named(String),
}

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Set,
    /// The set's puzzle for this day.
    Daily(u64),
    /// One of the set that was tried before.
    Again,
    Own,
    /// Written out in a link.
    Link,
    Lesson(&'static Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Choosing,
    /// The last of the moves played awaits its ruling.
    Judging,
    Refuted,
    Solved,
}

/// One sitting at one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub puzzle: Rc<Puzzle>,
    pub source: Source,
    pub phase: Phase,
    /// The player's moves and the replies.
    pub played: Vec<Point>,
    /// One way to finish from here.
    pub rest: Vec<Point>,
    /// What was last said of it, and is drawn over it.
    pub remark: Remark,
    /// The first hint has been given, so the next shows the point.
    pub is_hinted: bool,
    /// Its outcome is in the progress.
    pub is_scored: bool,
}

impl Exercise {
    pub fn new(puzzle: Rc<Puzzle>, source: Source) -> Self {
        Self {
            rest: puzzle.line.clone(),
            puzzle,
            source,
            phase: Phase::Choosing,
            played: Vec::new(),
            remark: Remark::default(),
            is_hinted: false,
            is_scored: false,
        }
    }

    pub fn game(&self) -> Game {
        let game = self.puzzle.after(&self.played);
        game.unwrap_or_else(|| self.puzzle.game.clone())
    }

    pub fn awaits_move(&self) -> bool {
        matches!(self.phase, Phase::Choosing | Phase::Refuted)
    }

    /// What opens it for anyone, after `#`.
    pub fn fragment(&self) -> String {
        format!("puzzles/{}", self.name())
    }

    /// The same, after `#puzzles/`.
    pub fn name(&self) -> String {
        match self.source {
            Source::Lesson(lesson) => format!("lesson-{}", lesson.id),
            Source::Own | Source::Link => self.puzzle.to_string() + END_OF_LINK,
            Source::Set | Source::Daily(_) | Source::Again => self.puzzle.label().id.to_string(),
        }
    }
}

impl State {
    /// Whether the board belongs to the puzzles. The player's game waits behind them, untouched.
    pub fn is_training(&self) -> bool {
        self.screen == Screen::Puzzles
    }

    /// The puzzle in sight.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.training
            .exercise
            .as_ref()
            .filter(|_| self.is_training())
    }
}
