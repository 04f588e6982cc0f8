//! Whether a side has a forced win.

use gomoku_engine::{Goal, Means, Verdict};
use gomoku_rules::{Color, Game, Point};

use super::Judge;

/// The most stones, of both colours, in a win that the prover looks for.
pub const DEPTH: u8 = 41;
const NODES_FOR_FOURS: u64 = 4_000;
const NODES_TO_SHORTEN: u64 = 20_000;
const NODES_TO_SHORTEN_IN_ALL: u64 = 60_000;

/// A proved win's main line, up to the five.
#[derive(Clone, Debug)]
pub struct Proof {
    pub line: Vec<Point>,
    /// Whether the winner is known to need nothing but fours and threats.
    pub is_all_threats: bool,
}

impl Proof {
    /// A game that is won already.
    pub const FINISHED: Self = Self::by_threats(Vec::new());

    pub const fn by_threats(line: Vec<Point>) -> Self {
        Self {
            line,
            is_all_threats: true,
        }
    }

    /// The same line, a move of the loser earlier.
    pub fn after_defence(mut self, point: Point) -> Self {
        self.line.insert(0, point);
        self
    }

    /// The same proof, a move of the winner earlier. That move may have been a quiet one.
    pub fn after_attack(mut self, point: Point) -> Self {
        self.is_all_threats = false;
        self.after_defence(point)
    }

    /// The least depth at which "no win" rules out a win like this one.
    pub fn depth(&self) -> u8 {
        self.line.len().min(DEPTH.into()) as u8
    }
}

impl Judge {
    /// Whether `attacker`, to move or not, wins by fours or threats within `plies`.
    pub async fn attack(&mut self, game: &Game, attacker: Color, plies: u8, nodes: u64) -> Verdict {
        let position = game.position();
        let goal = |means| Goal {
            attacker,
            means,
            plies,
        };
        if attacker == position.turn() {
            let by_fours = self.prove(position, goal(Means::Fours), NODES_FOR_FOURS);
            if let win @ Verdict::Win(_) = by_fours.await {
                return win;
            }
        }
        self.prove(position, goal(Means::Threats), nodes).await
    }

    /// A win for `attacker` in a game that is not over, if `nodes` find one.
    pub async fn find_win(&mut self, game: &Game, attacker: Color, nodes: u64) -> Option<Proof> {
        match self.attack(game, attacker, DEPTH, nodes).await {
            Verdict::Win(line) => Some(Proof::by_threats(line)),
            _ => None,
        }
    }

    /// Looks for ever shorter wins, as long as they come cheaply. It sets its own allowance.
    pub async fn shorten(&mut self, game: &Game, attacker: Color, mut proof: Proof) -> Proof {
        self.allow(NODES_TO_SHORTEN_IN_ALL);
        while proof.depth() > 2 {
            let shorter = self.attack(game, attacker, proof.depth() - 2, NODES_TO_SHORTEN);
            match shorter.await {
                Verdict::Win(line) if line.len() < proof.line.len() => {
                    proof = Proof::by_threats(line);
                }
                _ => break,
            }
        }
        proof
    }
}
