//! The move that turned a slow loss into a quick one.

use gomoku_rules::{Game, Point};

use super::reviewer::Reviewer;
use crate::{Kind, Moment, Win, judge::Proof};

/// The longest win that counts as quick, in stones: a double threat, an open four and the five.
const QUICK: u8 = 5;
/// How many stones longer the better move must hold out.
const RESPITE: u8 = 4;
const NODES_TO_RESIST: u64 = 150_000;

impl Reviewer {
    /// No move holds in `game`, and `played` allowed a win. Only the game's last collapse is kept.
    pub async fn find_collapse(&mut self, game: &Game, played: Point, mut allowed: Proof) {
        if self.review.ending.is_some() || self.review.collapse.is_some() {
            return;
        }
        let next = self.game.truncated(game.moves().len() + 1);
        let winner = next.position().turn();
        if allowed.depth() <= QUICK + RESPITE {
            allowed = self.judge.shorten(&next, winner, allowed).await;
        }
        if allowed.depth() > QUICK || next.outcome().is_some() {
            return;
        }
        // "No win within N" means that the five takes at least two stones more.
        let depth = (allowed.depth() + RESPITE - 2).max(QUICK);
        let judge = self.judge.allow(NODES_TO_RESIST);
        if let Some(better) = judge.resist(game, &allowed.line, depth).await {
            let allowed = Win::new(&next, winner, allowed);
            let moment = Moment::new(Kind::Collapse, game, played, better, depth, allowed, None);
            self.review.collapse = Some(moment);
        }
    }
}
