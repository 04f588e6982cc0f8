//! A player's move in a puzzle, judged by the task and not by the stored line.

use gomoku_rules::{Outcome, Point};
use serde::{Deserialize, Serialize};

use super::{goal::within, position::Puzzle, task::Aim};
use crate::{Coach, Job, Win, judge::Judge};

const NODES_TO_JUDGE: u64 = 900_000;

/// What becomes of a move. Every line starts from the position after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    /// It completes the task.
    Solved,
    /// It works so far. The line is the longest resistance, and then one way to finish.
    Continues(Vec<Point>),
    /// It fails: it is not the four, or the threat, that the task asks for.
    NoThreat,
    /// It fails: this reply leaves no win in time.
    Defended(Point),
    /// It fails: the opponent still wins, like this.
    Loses(Win),
    /// It fails: it is a four, and after this block nothing stops the win.
    Delays(Point),
    /// It wins, but takes more moves than the task allows.
    Slower,
    /// The budget ran out, or the move cannot be played.
    Undecided,
}

impl Ruling {
    /// Whether the move does what the task asks.
    pub const fn works(&self) -> bool {
        matches!(self, Self::Solved | Self::Continues(_))
    }
}

/// Judges the last of `moves`, which are the player's and the replies in turn. The result is empty
/// until the job is finished. [`Puzzle`] has an example.
pub fn attempt(puzzle: &Puzzle, moves: &[Point]) -> Job<Option<Ruling>> {
    Coach::standard().attempt(puzzle, moves)
}

impl Coach {
    /// See [`attempt`].
    pub fn attempt(&self, puzzle: &Puzzle, moves: &[Point]) -> Job<Option<Ruling>> {
        let (mut judge, puzzle, moves) = (Judge::new(self), puzzle.clone(), moves.to_vec());
        Job::once(async move {
            let ruling = judge.allow(NODES_TO_JUDGE).rule(&puzzle, &moves).await;
            Some(match (ruling, puzzle.line.strip_prefix(&moves[..])) {
                (Ruling::Undecided, Some([])) => Ruling::Solved,
                (Ruling::Undecided, Some(rest)) => Ruling::Continues(rest.to_vec()),
                (ruling, _) => ruling,
            })
        })
    }
}

impl Judge {
    pub(super) async fn rule(&mut self, puzzle: &Puzzle, moves: &[Point]) -> Ruling {
        let Some(game) = puzzle.after(moves).filter(|_| moves.len() % 2 == 1) else {
            return Ruling::Undecided;
        };
        let goal = puzzle.task.goal(puzzle.game.position().turn());
        let plies = goal.plies;
        match (game.outcome(), puzzle.task.aim) {
            (Some(Outcome::Five { .. }), Aim::Win) if moves.len() > plies.into() => Ruling::Slower,
            (Some(Outcome::Five { .. }), _) | (Some(Outcome::Draw), Aim::Stop) => Ruling::Solved,
            (Some(_), _) => Ruling::NoThreat,
            (None, Aim::Win) => {
                let left = plies.saturating_sub(moves.len() as u8);
                self.rule_attack(&game, within(left, goal)).await
            }
            (None, Aim::Stop) => self.rule_defence(&game, goal).await,
        }
    }
}
