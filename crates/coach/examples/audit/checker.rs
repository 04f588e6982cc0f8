//! A second opinion on proofs that trusts only the rules. It plays every legal defence, with no
//! zones or patterns. The engine crate only suggests the attacker's moves.

use std::{collections::HashSet, time::Duration};

use gomoku_engine::{Engine, Goal, Level, Limits, Means, Prover, Verdict};
use gomoku_rules::{Color, Game, Point, Position};

use crate::fours::{after, all_five_points, wins_by};

/// Means, plies and nodes. Short wins are asked for first, as their trees are the smallest. The
/// last few are for wins that the prover finds only when it is kept from looking deeper.
const REQUESTS: [(Means, u8, u64); 8] = [
    (Means::Fours, 41, 5_000),
    (Means::Threats, 7, 3_000),
    (Means::Threats, 11, 6_000),
    (Means::Threats, 17, 12_000),
    (Means::Threats, 41, 400_000),
    (Means::Threats, 25, 400_000),
    (Means::Threats, 21, 400_000),
    (Means::Threats, 17, 400_000),
];
const QUIET_REQUEST: (Means, u8, u64) = (Means::Threats, 41, 60_000);
/// Moves in one line that the prover does not vouch for. It only bounds the time to give up.
const MOST_GUESSES: u8 = 6;

/// Confirms the wins of one game, and remembers the positions that it has settled.
#[derive(Default)]
pub struct Checker {
    won: HashSet<Position>,
    lost: HashSet<Position>,
    /// Quiet moves worth trying where the prover suggests nothing.
    ideas: Vec<Point>,
    /// Defences played so far.
    pub defences: u64,
}

impl Checker {
    pub fn new(game: &Game) -> Self {
        Self {
            ideas: game.moves().to_vec(),
            ..Self::default()
        }
    }

    /// Whether `winner` wins against everything. `first` is its move, if that is part of the claim.
    pub fn confirms(&mut self, game: &Game, winner: Color, first: Option<Point>) -> bool {
        match (game.outcome(), first) {
            (Some(outcome), _) => outcome.winner() == Some(winner),
            _ if game.position().turn() != winner => self.loses(game, MOST_GUESSES),
            (None, Some(first)) => self.wins_with(game, first, MOST_GUESSES),
            (None, None) => self.wins(game, MOST_GUESSES),
        }
    }

    /// Whether the position after a move is already confirmed as lost.
    pub fn knows_move_wins(&self, game: &Game, point: Point) -> bool {
        after(game, point).is_some_and(|next| self.lost.contains(next.position()))
    }

    fn wins(&mut self, game: &Game, guesses: u8) -> bool {
        let (position, attacker) = (game.position(), game.position().turn());
        if self.won.contains(position) {
            return true;
        }
        let fives = |color| all_five_points(position, color);
        if let Some(&forced) = fives(attacker).first().or(fives(!attacker).first()) {
            return self.wins_with(game, forced, guesses);
        }
        if let Some(line) = suggest(position, attacker, &REQUESTS) {
            return self.wins_with(game, line[0], guesses);
        }
        let is_promising = |&idea: &Point| {
            let next = after(game, idea).filter(|next| next.outcome().is_none());
            next.is_some_and(|next| suggest(next.position(), attacker, &[QUIET_REQUEST]).is_some())
        };
        let point = self.ideas.iter().copied().find(is_promising);
        guesses > 0 && self.wins_with(game, point.unwrap_or_else(|| guess(game)), guesses - 1)
    }

    fn wins_with(&mut self, game: &Game, point: Point, guesses: u8) -> bool {
        let wins = after(game, point).is_some_and(|next| match next.outcome() {
            Some(outcome) => outcome.winner().is_some(),
            None => self.loses(&next, guesses),
        });
        if wins {
            self.won.insert(*game.position());
        }
        wins
    }

    fn loses(&mut self, game: &Game, guesses: u8) -> bool {
        let position = game.position();
        if self.lost.contains(position) {
            return true;
        }
        if !all_five_points(position, position.turn()).is_empty() {
            return false;
        }
        let threat =
            suggest(&position.passed(), !position.turn(), &REQUESTS[..1]).unwrap_or_default();
        let fours: Vec<Point> = threat.into_iter().step_by(2).collect();
        let all_lose = position.board().empty_points().all(|defence| {
            after(game, defence).is_none_or(|next| {
                self.defences += 1;
                next.outcome().is_none() && (wins_by(&next, &fours) || self.wins(&next, guesses))
            })
        });
        if all_lose {
            self.lost.insert(*position);
        }
        all_lose
    }
}

fn suggest(
    position: &Position,
    attacker: Color,
    requests: &[(Means, u8, u64)],
) -> Option<Vec<Point>> {
    requests.iter().find_map(|&(means, plies, nodes)| {
        let goal = Goal {
            attacker,
            means,
            plies,
        };
        match Prover::new(position, goal, 64 << 20).advance(nodes) {
            Verdict::Win(line) => Some(line),
            _ => None,
        }
    })
}

fn guess(game: &Game) -> Point {
    let limits = Limits::of_nodes(15_000);
    let mut engine = Engine::new(0);
    engine.start_within(game, Level::STRONGEST, 0, limits);
    let report = engine.finish(|| Duration::ZERO);
    report.expect("the game is not over").best
}
