//! The step that every reader ends with: from points as written to a checked game.

use gomoku_rules::{Color, Game, POINTS, Point, Position, RuleSet, SIZE, Turn};

use crate::{
    error::{Fault, ReadError},
    record::Record,
};

/// A game's moves as written, up to the first that is neither a point nor a pass.
#[derive(Default)]
pub(crate) struct Moves {
    turns: Vec<Turn>,
    fault: Option<Fault>,
}

impl Moves {
    /// Passes count.
    pub(crate) const fn count(&self) -> usize {
        self.turns.len()
    }

    /// Whether further moves would count. More than a board can hold are sure to be refused.
    pub(crate) fn is_open(&self) -> bool {
        self.fault.is_none() && self.turns.len() <= 2 * POINTS
    }

    pub(crate) fn push(&mut self, point: Result<Point, Fault>) {
        match point {
            Ok(point) if self.is_open() => self.turns.push(Turn::Stone(point)),
            Ok(_) => {}
            Err(fault) => self.fail(fault),
        }
    }

    pub(crate) fn pass(&mut self) {
        self.turns.extend(self.is_open().then_some(Turn::Pass));
    }

    /// Adds a pass after each of these numbers of stones, which rise.
    pub(crate) fn add_passes(&mut self, places: impl Iterator<Item = usize>) {
        for (earlier, stones) in places.take(POINTS).enumerate() {
            let place = stones.saturating_add(earlier).min(self.turns.len());
            self.turns.insert(place, Turn::Pass);
        }
    }

    pub(crate) fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Takes a pass for a word that cannot be read.
    pub(crate) fn refuse_passes(&mut self) {
        if let Some(place) = self.turns.iter().position(|&it| it == Turn::Pass) {
            self.turns.truncate(place);
            self.fault = Some(Fault::unreadable("pass"));
        }
    }

    /// The points as set-up stones.
    pub(crate) fn into_stones(mut self) -> Result<Vec<Point>, ReadError> {
        self.refuse_passes();
        match self.fault {
            None => Ok(self.turns.into_iter().filter_map(Turn::point).collect()),
            Some(fault) => Err(ReadError::Setup(fault)),
        }
    }

    /// Plays the moves from the start position of `record`, which supplies all else.
    pub(crate) fn replay(mut self, mut record: Record) -> Result<Record, ReadError> {
        record.game = Game::from(*record.game.start());
        for &turn in &self.turns {
            if let Err(why) = record.game.record(turn) {
                // Editors close a finished game with passes.
                self.fault = turn.point().map(|point| Fault::illegal(point, &why));
                break;
            }
        }
        if let Some(fault) = self.fault {
            record.declared = None;
            return Err(ReadError::at(record, fault));
        }
        if record.game.outcome().is_some() && !record.game.ends_in_pass() {
            record.declared = None;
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
