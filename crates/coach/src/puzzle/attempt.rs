//! A player's move in a puzzle, judged by the task and not by the stored line.

use gomoku_engine::{Goal, Means, Verdict};
use gomoku_rules::{Game, Outcome, Point};

use super::{Aim, Puzzle, Task};
use crate::{Job, Win, judge::Judge};

pub(super) const NODES_TO_JUDGE: u64 = 900_000;

/// What becomes of a move. Every line starts from the position after it.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    let (puzzle, moves) = (puzzle.clone(), moves.to_vec());
    Job::once(async move {
        let mut judge = Judge::new();
        let ruling = judge.allow(NODES_TO_JUDGE).rule(&puzzle, &moves).await;
        Some(match (ruling, puzzle.line.strip_prefix(&moves[..])) {
            (Ruling::Undecided, Some([])) => Ruling::Solved,
            (Ruling::Undecided, Some(rest)) => Ruling::Continues(rest.to_vec()),
            (ruling, _) => ruling,
        })
    })
}

impl Judge {
    pub(super) async fn rule(&mut self, puzzle: &Puzzle, moves: &[Point]) -> Ruling {
        let Some(game) = puzzle.after(moves).filter(|_| moves.len() % 2 == 1) else {
            return Ruling::Undecided;
        };
        let Task { aim, means, .. } = puzzle.task;
        let (player, plies) = (puzzle.game.position().turn(), puzzle.task.plies());
        let goal = |attacker, plies| Goal {
            attacker,
            means,
            plies,
        };
        match (game.outcome(), aim) {
            (Some(Outcome::Five { .. }), _) | (Some(Outcome::Draw), Aim::Stop) => Ruling::Solved,
            (Some(_), _) => Ruling::NoThreat,
            (None, Aim::Win) => {
                let left = plies.saturating_sub(moves.len() as u8);
                self.rule_attack(&game, goal(player, left)).await
            }
            (None, Aim::Stop) => self.rule_defence(&game, goal(!player, plies)).await,
        }
    }

    /// The prover's answer, with all the nodes that are left. The game may be over.
    pub(super) async fn decide(&mut self, game: &Game, goal: Goal) -> Verdict {
        match game.outcome() {
            Some(end) if end.winner() == Some(goal.attacker) => Verdict::Win(Vec::new()),
            Some(_) => Verdict::NoWin,
            None => self.prove(game.position(), goal, u64::MAX).await,
        }
    }
}

/// The same goal within another number of stones.
pub(super) const fn within(plies: u8, goal: Goal) -> Goal {
    Goal { plies, ..goal }
}

/// The same goal by fours alone.
pub(super) const fn by_fours(goal: Goal) -> Goal {
    let means = Means::Fours;
    Goal { means, ..goal }
}

/// The points where the last move's side would make five.
pub(super) fn five_points(game: &Game) -> Vec<Point> {
    let last = game.moves().last();
    let shapes = last.map(|&last| game.position().shapes_through(last));
    let fours = shapes
        .into_iter()
        .flatten()
        .filter(|shape| shape.kind.is_four());
    fours.flat_map(|four| four.completions).collect()
}

/// Every legal move, those of `first` before the rest.
pub(super) fn legal_moves(game: &Game, first: &[Point]) -> Vec<Point> {
    let mut moves: Vec<_> = game.position().legal_points().collect();
    moves.sort_by_key(|point| {
        first
            .iter()
            .position(|it| it == point)
            .unwrap_or(usize::MAX)
    });
    moves
}
