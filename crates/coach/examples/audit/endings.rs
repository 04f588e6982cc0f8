//! How the reviews explain the games that somebody won.

use gomoku_coach::{Ending, Review};

use gomoku_rules::Game;

use crate::checker::is_won_after;

/// Ten times what the review spends on looking for a win of any length against a better move.
const NODES_FOR_SECOND_LOOK: u64 = 800_000;

/// Counts of games.
#[derive(Debug, Default)]
pub struct Endings {
    decisive: usize,
    losing_move_named: usize,
    named_and_cleared_in_full: usize,
    named_but_better_move_falls_to_a_longer_search: usize,
    already_lost: usize,
    already_lost_nine_or_more_stones_early: usize,
    with_a_collapse: usize,
}

impl Endings {
    pub fn add(&mut self, game: &Game, review: &Review) {
        self.decisive += usize::from(game.outcome().is_some_and(|end| end.winner().is_some()));
        self.with_a_collapse += usize::from(review.collapse.is_some());
        match review.ending {
            Some(Ending::LostBy { index }) => {
                let moment = review.moment_at(index).expect("the ending names a moment");
                self.losing_move_named += 1;
                self.named_and_cleared_in_full += usize::from(moment.is_cleared_in_full());
                // No fault, as a better move is only said to hold within its depth, but worth knowing.
                let (before, better) = (game.truncated(index), &moment.better);
                let falls =
                    is_won_after(&before, better.point, !better.color, NODES_FOR_SECOND_LOOK);
                self.named_but_better_move_falls_to_a_longer_search += usize::from(falls);
            }
            Some(Ending::AlreadyLost { from, .. }) => {
                self.already_lost += 1;
                self.already_lost_nine_or_more_stones_early +=
                    usize::from(game.moves().len() - from >= 9);
            }
            None => {}
        }
    }
}
