use serde::{Deserialize, Serialize};

use crate::{Color, Foul, Illegal, Point, Position, RuleSet};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last move made five.
    Five {
        /// Who played it.
        winner: Color,
        /// Each winning line, in order. One move can complete more than one.
        lines: Vec<Vec<Point>>,
    },
    /// Black's last move was forbidden, which only a record can hold. White wins.
    Foul(Foul),
    /// The side to move has no legal point.
    Draw,
}

impl Outcome {
    /// Who won, unless it is a draw.
    pub fn winner(&self) -> Option<Color> {
        match self {
            Self::Five { winner, .. } => Some(*winner),
            Self::Foul(_) => Some(Color::White),
            Self::Draw => None,
        }
    }
}

/// The first move of a list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("move {number}, {point}, cannot be played: {why}")]
pub struct BadMove {
    /// Its place in the list, from 1.
    pub number: usize,
    /// Where it was to go.
    pub point: Point,
    /// What is wrong with it.
    pub why: Illegal,
}

/// A start position and the moves played from it, all checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Game {
    start: Position,
    moves: Vec<Point>,
    position: Position,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the empty board.
    pub fn new(rules: RuleSet) -> Self {
        Self::from(Position::new(rules))
    }

    /// Replays a record. As in a tournament, a foul by Black is played, and loses.
    ///
    /// ```
    /// use gomoku_rules::{Game, Outcome, Position, RuleSet, parse_moves};
    ///
    /// let moves = parse_moves("g8 a1 i8 a3 h7 a5 h9 a7 h8")?;
    /// let game = Game::replay(Position::new(RuleSet::Renju), &moves)?;
    /// assert!(matches!(game.outcome(), Some(Outcome::Foul(_))));
    /// assert_eq!(game.truncated(8).outcome(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(start: Position, moves: &[Point]) -> Result<Self, BadMove> {
        let mut game = Self::from(start);
        for (number, &point) in (1..).zip(moves) {
            let bad = |why| BadMove { number, point, why };
            game.record(point).map_err(bad)?;
        }
        Ok(game)
    }

    /// Plays a move for the side to move. A refused move changes nothing.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        self.position.check(point)?;
        let winner = self.position.turn();
        self.put(point);
        let lines = self.position.winning_lines(point);
        self.outcome = if lines.is_empty() {
            stalemate(&self.position)
        } else {
            Some(Outcome::Five { winner, lines })
        };
        Ok(())
    }

    /// The game as it stood after its first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        match self.moves.get(..count) {
            Some(moves) if count < self.moves.len() => Self {
                start: self.start,
                moves: moves.to_vec(),
                position: moves.iter().fold(self.start, |at, &point| at.after(point)),
                outcome: None,
            },
            _ => self.clone(),
        }
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The moves in order of play.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The position after the last move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Plays a move of a record, in which a foul stands.
    pub(crate) fn record(&mut self, point: Point) -> Result<(), Illegal> {
        match self.play(point) {
            Err(Illegal::Forbidden(foul)) => {
                self.put(point);
                self.outcome = Some(Outcome::Foul(foul));
                Ok(())
            }
            played => played,
        }
    }

    /// Replays moves that are known to be sound, so only the last can end the game.
    pub(crate) fn checked_before(start: Position, mut moves: Vec<Point>) -> Self {
        let (mut game, last) = (Self::from(start), moves.pop());
        moves.into_iter().for_each(|point| game.put(point));
        let played = last.map_or(Ok(()), |point| game.record(point));
        debug_assert_eq!(played, Ok(()));
        game
    }

    fn put(&mut self, point: Point) {
        self.position = self.position.after(point);
        self.moves.push(point);
    }
}

fn stalemate(position: &Position) -> Option<Outcome> {
    position
        .legal_points()
        .next()
        .is_none()
        .then_some(Outcome::Draw)
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self {
            start,
            moves: Vec::new(),
            position: start,
            outcome: stalemate(&start),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    start: Position,
    moves: Vec<Point>,
}

impl From<Game> for Unchecked {
    fn from(Game { start, moves, .. }: Game) -> Self {
        Self { start, moves }
    }
}

impl TryFrom<Unchecked> for Game {
    type Error = BadMove;

    fn try_from(record: Unchecked) -> Result<Self, BadMove> {
        Self::replay(record.start, &record.moves)
    }
}
