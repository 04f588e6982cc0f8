//! A second opinion on proofs that trusts only the rules. It plays every legal defence, with no
//! zones or patterns. The engine crate only suggests the attacker's moves.

use std::collections::HashSet;

use gomoku_engine::{Engine, Level, Means};
use gomoku_rules::{Color, Game, Point, Position};

use crate::plain::{board::Board, suggest};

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
const NODES_TO_SEE_WIN: u64 = 1_000_000;
const NODES_FOR_QUIET_MOVE: u64 = 60_000;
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
        let board = Board::new(position);
        let fives = |color| board.gaps(color, 4);
        if let Some(&forced) = fives(attacker).first().or(fives(!attacker).first()) {
            return self.wins_with(game, forced, guesses);
        }
        let ask = |request| suggest(position, attacker, request);
        if let Some(line) = REQUESTS.into_iter().find_map(ask) {
            return self.wins_with(game, line[0], guesses);
        }
        if let Some(seen) = seen_win(game) {
            return self.wins_with(game, seen, guesses);
        }
        let is_promising = |&idea: &Point| is_won_after(game, idea, attacker, NODES_FOR_QUIET_MOVE);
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
        let (mut board, defender) = (Board::new(position), position.turn());
        if !board.gaps(defender, 4).is_empty() {
            return false;
        }
        // Most defences lose to the fours that were threatened, which are quick to try.
        let threat = suggest(&position.passed(), !defender, REQUESTS[0]).unwrap_or_default();
        let repeat = |board: &mut Board| {
            board.win_by_fours(!defender, u8::MAX, |four| threat.contains(four))
        };
        let all_lose = position.board().empty_points().all(|defence| {
            after(game, defence).is_none_or(|next| {
                self.defences += 1;
                next.outcome().is_none()
                    && (board.with(defence, defender, repeat).is_some()
                        || self.wins(&next, guesses))
            })
        });
        if all_lose {
            self.lost.insert(*position);
        }
        all_lose
    }
}

pub fn after(game: &Game, point: Point) -> Option<Game> {
    let mut next = game.clone();
    next.play(point).is_ok().then_some(next)
}

/// Whether the game goes on after `point`, and the prover then finds a win for `attacker`.
fn is_won_after(game: &Game, point: Point, attacker: Color, nodes: u64) -> bool {
    let next = after(game, point).filter(|next| next.outcome().is_none());
    next.is_some_and(|next| {
        suggest(next.position(), attacker, (Means::Threats, 41, nodes)).is_some()
    })
}

/// Whether the side to move wins by fours within `plies`.
pub fn wins_by_fours(game: &Game, plies: u8) -> bool {
    let (mut board, attacker) = (Board::new(game.position()), game.position().turn());
    game.outcome().is_none() && board.win_by_fours(attacker, plies, |_| true).is_some()
}

fn seen_win(game: &Game) -> Option<Point> {
    let report = Engine::new(16 << 20).think(game, Level::STRONGEST, 0, NODES_TO_SEE_WIN)?;
    (report.is_decided() && report.score > 0).then_some(report.best)
}

fn guess(game: &Game) -> Point {
    let report = Engine::new(0).think(game, Level::STRONGEST, 0, 15_000);
    report.expect("the game is not over").best
}
