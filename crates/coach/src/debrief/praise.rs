//! The winner's best move.

use gomoku_rules::Color;

use super::{findings::Praise, teacher::Teacher};
use crate::{Win, judge::Proof};

const NODES_TO_FIND_WIN: u64 = 15_000;
/// Turning a three into an open four is no feat.
const LEAST_MOVES: usize = 3;

impl Teacher {
    /// The first of the unbroken run of moves, up to the five, that are each proved to win. A move
    /// that was forced, or that came where a quicker win was at hand, earns nothing.
    pub async fn praise(&mut self, learner: Option<Color>) {
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        let Some(winner) = winner.filter(|&it| learner.is_none_or(|learner| learner == it)) else {
            return;
        };
        let mut best = None;
        for index in self.moves_of(Some(winner)) {
            let ((before, played), next) = (self.at(index), self.game.truncated(index + 1));
            if next.outcome().is_some() {
                continue;
            }
            let judge = self.judge.allow(2 * NODES_TO_FIND_WIN);
            let Some(rest) = judge.find_short_win(&next, winner, NODES_TO_FIND_WIN).await else {
                break;
            };
            let proof = Proof::by_threats([&[played], &rest.line[..]].concat());
            let quickest = self.judge.shorten(&before, winner, proof.clone()).await;
            let is_free = !before
                .position()
                .shapes(!winner)
                .iter()
                .any(|it| it.kind.is_four());
            let win = Win::new(&before, winner, rest.after_attack(played));
            let is_feat = |win: &Win| {
                win.moves() >= LEAST_MOVES && is_free && quickest.line.len() >= proof.line.len()
            };
            best = win
                .filter(is_feat)
                .map(|win| Praise { index, win })
                .or(best);
        }
        self.shown.borrow_mut().praise = best;
    }
}
