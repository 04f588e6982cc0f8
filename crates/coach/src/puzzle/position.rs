//! A position, its task and one solution.

use gomoku_engine::Means;
use gomoku_rules::{Game, Point, ShapeKind, Tree};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::task::{Aim, Task};
use crate::{Kind, Method, Moment, Stone, Win};

/// The blow that decides a puzzle's attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Motif {
    /// Five, or an open four.
    Line,
    /// A four and an open three at once.
    FourThree,
    /// Two open threes at once.
    #[strum(serialize = "threes")]
    DoubleThree,
    /// Two fours at once.
    #[strum(serialize = "fours")]
    DoubleFour,
    /// A four that Renju forbids Black to block.
    Foul,
}

impl Motif {
    pub(super) fn of(win: &Win) -> Self {
        match &win.key.makes[..] {
            _ if win.foul.is_some() => Self::Foul,
            [first, second, ..] if first.kind != ShapeKind::OpenFour && !win.key.makes_five => {
                match (first.kind.is_four(), second.kind.is_four()) {
                    (true, true) => Self::DoubleFour,
                    (true, false) => Self::FourThree,
                    (false, _) => Self::DoubleThree,
                }
            }
            _ => Self::Line,
        }
    }
}

/// A position, a task and one way to do it. It reads and prints itself as one word.
///
/// ```
/// use gomoku_coach::{Label, Puzzle, Ruling, attempt};
/// use gomoku_rules::parse_moves;
///
/// // Black has an open three, and is to win by fours in two moves.
/// let puzzle: Puzzle = "600.line.j8k8f8.freestyle.win.fours.2...g8a1h8a3i8a5".parse()?;
/// let rule = |moves| parse_moves(moves).map(|moves| attempt(&puzzle, &moves).finish());
/// assert!(matches!(rule("f8")?, Some(Ruling::Continues(_))));
/// assert_eq!(rule("f8 e8 j8")?, Some(Ruling::Solved));
/// assert_eq!(rule("h9")?, Some(Ruling::NoThreat));
/// assert_eq!(rule("h9 a7 f8 e8 j8")?, Some(Ruling::Slower));
/// assert_eq!(Label::of(&puzzle.to_string()).rating, 600);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Puzzle {
    /// The game so far. The player is the side to move.
    pub game: Game,
    /// What to do.
    pub task: Task,
    /// One solution, with the replies.
    pub line: Vec<Point>,
    /// What decides the attack.
    pub motif: Motif,
    /// An estimate of its difficulty on an Elo scale, or 0 if it has none.
    pub rating: u16,
}

impl Puzzle {
    /// The puzzle in a key moment of a reviewed game, if its task can be stated exactly.
    pub fn from_moment(game: &Game, moment: &Moment) -> Option<Self> {
        let (aim, win, moves, line) = match (&moment.missed, &moment.allowed) {
            _ if moment.kind == Kind::Collapse => return None,
            (Some(win), _) => (Aim::Win, win, win.moves(), win.line.clone()),
            (None, Some(win)) if moment.is_cleared_in_full() && !moment.better.makes_four() => {
                let moves = moment.depth.div_ceil(2).into();
                (Aim::Stop, win, moves, vec![moment.better.point])
            }
            _ => return None,
        };
        let means = match win.method {
            Method::AnyMoves => return None,
            Method::Five | Method::Fours if aim == Aim::Win => Means::Fours,
            _ => Means::Threats,
        };
        let moves = u8::try_from(moves).ok()?;
        let puzzle = Self {
            game: game.truncated(moment.index),
            task: Task { aim, means, moves },
            line,
            motif: Motif::of(win),
            rating: 0,
        };
        // The text has no room for White moving first, or for a very long win.
        (puzzle.to_string().parse().as_ref() == Ok(&puzzle)).then_some(puzzle)
    }

    /// The game so far as a tree of one line, at whose end the solver plays.
    ///
    /// ```
    /// use gomoku_coach::Puzzle;
    /// use gomoku_rules::NodeId;
    ///
    /// let puzzle: Puzzle = "600.line.j8k8f8.freestyle.win.fours.2...g8a1h8a3i8a5".parse()?;
    /// let tree = puzzle.tree();
    /// assert_eq!(tree.game(tree.end(NodeId::ROOT)), puzzle.game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tree(&self) -> Tree {
        Tree::from(&self.game)
    }

    /// Whether its win starts with a move that makes no three and no four, and blocks none.
    pub fn starts_quietly(&self) -> bool {
        let first = self.line.first().filter(|_| self.task.aim == Aim::Win);
        let first = first.map(|&point| Stone::new(&self.game, point));
        first.is_some_and(|it| !it.makes_five && it.makes.is_empty() && it.blocks.is_empty())
    }

    /// The position after `moves`, if they are legal.
    pub fn after(&self, moves: &[Point]) -> Option<Game> {
        let mut game = self.game.clone();
        let is_legal = moves.iter().all(|&point| game.play(point).is_ok());
        is_legal.then_some(game)
    }
}
