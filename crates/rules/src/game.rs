use serde::{Deserialize, Serialize};

use crate::{Color, Foul, Illegal, Point, Position, RuleSet, Turn};

/// Renju has no pass until so many stones stand.
const STONES_BEFORE_PASS: usize = 3;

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
    /// Black's last move was forbidden, and stands as in a tournament. White wins.
    Foul(Foul),
    /// The side to move has no legal point, or both sides have passed.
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
    /// For each pass, how many moves came before it.
    passes: Vec<usize>,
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
            game.record(Turn::Stone(point)).map_err(bad)?;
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
        self.put(Turn::Stone(point));
        let lines = self.position.winning_lines(point);
        self.outcome = if lines.is_empty() {
            stalemate(&self.position)
        } else {
            Some(Outcome::Five { winner, lines })
        };
        Ok(())
    }

    /// Takes a turn as a record has it: a foul is played and loses, and a pass stands under any
    /// rules. An opening's choices and offers change nothing here.
    pub fn record(&mut self, turn: Turn) -> Result<(), Illegal> {
        match turn {
            Turn::Stone(point) => match self.play(point) {
                Err(Illegal::Forbidden(foul)) => {
                    self.put(turn);
                    self.outcome = Some(Outcome::Foul(foul));
                }
                played => played?,
            },
            Turn::Pass if self.outcome.is_some() => return Err(Illegal::GameOver),
            Turn::Pass => {
                let is_second = self.ends_in_pass();
                self.put(turn);
                self.outcome = is_second
                    .then_some(Outcome::Draw)
                    .or_else(|| stalemate(&self.position));
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the rules let the side to move pass. An [`Opening`](crate::Opening) may not.
    pub(crate) fn may_pass(&self) -> bool {
        let stones = crate::POINTS - self.position.board().empty_points().count();
        self.start.rules() == RuleSet::Renju
            && stones >= STONES_BEFORE_PASS
            && self.outcome.is_none()
    }

    /// Whether the last turn was a pass.
    pub fn ends_in_pass(&self) -> bool {
        self.passes.last() == Some(&self.moves.len())
    }

    /// The game as it stood after its first `count` moves, and any pass before the next.
    pub fn truncated(&self, count: usize) -> Self {
        if count >= self.moves.len() {
            return self.clone();
        }
        let passes = self.passes.partition_point(|&before| before <= count);
        self.first_turns(count + passes)
    }

    /// The game up to its first pass, in which colours alternate.
    pub fn before_passes(&self) -> Self {
        (self.passes.first()).map_or_else(|| self.clone(), |&count| self.first_turns(count))
    }

    /// The stones and the passes, in order.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::from_iter(self.moves.iter().copied().map(Turn::Stone));
        self.passes
            .iter()
            .rev()
            .for_each(|&before| turns.insert(before, Turn::Pass));
        turns
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The stones in order of play. They alternate in colour, but for a [pass](Self::turns).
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

    /// Replays turns that are known to be sound, so only the last can end the game.
    pub(crate) fn checked_before(start: Position, mut turns: Vec<Turn>) -> Self {
        let (mut game, last) = (Self::from(start), turns.pop());
        turns.into_iter().for_each(|turn| game.put(turn));
        let played = last.map_or(Ok(()), |turn| game.record(turn));
        debug_assert_eq!(played, Ok(()));
        game
    }

    /// The game before one of its turns, where it cannot be over.
    fn first_turns(&self, count: usize) -> Self {
        let mut game = Self::from(self.start);
        self.turns()
            .into_iter()
            .take(count)
            .for_each(|turn| game.put(turn));
        game
    }

    fn put(&mut self, turn: Turn) {
        if let Turn::Stone(point) = turn {
            self.position = self.position.after(point);
            self.moves.push(point);
        } else if turn == Turn::Pass {
            self.position = self.position.passed();
            self.passes.push(self.moves.len());
        }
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
            passes: Vec::new(),
            position: start,
            outcome: stalemate(&start),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    start: Position,
    moves: Vec<Turn>,
}

impl From<Game> for Unchecked {
    fn from(game: Game) -> Self {
        let (start, moves) = (game.start, game.turns());
        Self { start, moves }
    }
}

impl TryFrom<Unchecked> for Game {
    type Error = String;

    fn try_from(record: Unchecked) -> Result<Self, String> {
        let mut game = Self::from(record.start);
        for (number, turn) in (1..).zip(record.moves) {
            game.record(turn).map_err(|why| match turn {
                Turn::Stone(point) => BadMove { number, point, why }.to_string(),
                _ => why.to_string(),
            })?;
        }
        Ok(game)
    }
}
