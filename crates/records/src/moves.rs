//! The step that every reader ends with: from points as written to a checked game.

use gomoku_rules::{Color, Game, POINTS, Point, Position, RuleSet, SIZE};

use crate::{
    error::{Fault, ReadError},
    record::Record,
};

/// A game's moves as written, up to the first that is not a point.
#[derive(Default)]
pub(crate) struct Moves {
    pub(crate) points: Vec<Point>,
    stop: Option<Stop>,
}

enum Stop {
    Pass,
    Fault(Fault),
}

impl Moves {
    /// Whether further moves would count. One more than the board holds is sure to be refused.
    pub(crate) fn is_open(&self) -> bool {
        self.stop.is_none() && self.points.len() <= POINTS
    }

    pub(crate) fn push(&mut self, point: Result<Point, Fault>) {
        match point {
            Ok(point) if self.is_open() => self.points.push(point),
            Ok(_) => {}
            Err(fault) => self.fail(fault),
        }
    }

    pub(crate) fn pass(&mut self) {
        self.stop.get_or_insert(Stop::Pass);
    }

    pub(crate) fn fail(&mut self, fault: Fault) {
        self.stop.get_or_insert(Stop::Fault(fault));
    }

    /// The points as set-up stones.
    pub(crate) fn into_stones(self) -> Result<Vec<Point>, ReadError> {
        match self.stop {
            None => Ok(self.points),
            Some(Stop::Pass) => Err(ReadError::Setup(Fault::unreadable("pass"))),
            Some(Stop::Fault(fault)) => Err(ReadError::Setup(fault)),
        }
    }

    /// Plays the moves from the start position of `record`, which supplies all else.
    pub(crate) fn replay(mut self, mut record: Record) -> Result<Record, ReadError> {
        record.game = loop {
            match Game::replay(*record.game.start(), &self.points) {
                Ok(game) => break game,
                Err(bad) => {
                    self.points.truncate(bad.number - 1);
                    self.stop = Some(Stop::Fault(Fault::illegal(bad.point, &bad.why)));
                }
            }
        };
        if let Some(Stop::Fault(fault)) = self.stop {
            record.declared = None;
            return Err(ReadError::at(record, fault));
        }
        if record.game.outcome().is_some() {
            record.declared = None;
        } else if self.stop.is_some() {
            record.pass = Some(self.points.len() + 1);
        }
        Ok(record)
    }
}

/// A record that starts from set-up stones. Unless `turn` says, the side with fewer stones moves.
pub(crate) fn set_up(
    rules: RuleSet,
    black: &[Point],
    white: &[Point],
    turn: Option<Color>,
) -> Result<Record, ReadError> {
    let white_is_behind = (black.len() > white.len()).then_some(Color::White);
    let turn = turn.or(white_is_behind).unwrap_or(Color::Black);
    Ok(Game::from(Position::set_up(rules, black, white, turn)?).into())
}

/// The point in a column and a row from the top, both from 0, which a file has `written` so.
pub(crate) fn from_top(column: i32, row: i32, written: &str) -> Result<Point, Fault> {
    let is_near = (0..SIZE as i32).contains(&row);
    let point = is_near.then(|| Point::new(column, flip_row(row))).flatten();
    point.ok_or_else(|| Fault::OffBoard(written.into()))
}

/// Turns a row counted from the top into one counted from the bottom, and back. Both start at 0.
pub(crate) const fn flip_row(row: i32) -> i32 {
    SIZE as i32 - 1 - row
}
