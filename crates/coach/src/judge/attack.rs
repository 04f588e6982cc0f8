//! Whether a side has a forced win.

use gomoku_engine::{Goal, Means, Verdict};
use gomoku_rules::{Color, Game};

use super::{
    budget::Judge,
    proof::{DEPTH, Proof},
};

const NODES_FOR_FOURS: u64 = 4_000;
const NODES_TO_SHORTEN: u64 = 20_000;
const NODES_TO_SHORTEN_IN_ALL: u64 = 60_000;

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

    /// The same, and then [shortened](Self::shorten).
    pub async fn find_short_win(
        &mut self,
        game: &Game,
        attacker: Color,
        nodes: u64,
    ) -> Option<Proof> {
        let proof = self.find_win(game, attacker, nodes).await?;
        Some(self.shorten(game, attacker, proof).await)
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
