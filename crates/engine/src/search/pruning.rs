//! The cuts and reductions that keep the tree narrow.

use super::{
    margins::Margins,
    moves::Candidate,
    node::{Node, PLY},
};
use crate::score::{Estimate, POLICY_PER_NAT, SCORE_PER_LOGIT, Score, is_decided};

/// A reduced move that beats alpha by more than this is a surprise.
const SURPRISE: Score = 80;
/// The most of a correction that counts as doubt in the evaluation.
const MOST_DOUBT: Score = 200;

/// What a node knows before it tries any move.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The evaluation has risen since this side last moved.
    pub improving: bool,
    pub unrest: Score,
    /// How far the evaluation is above beta.
    lead: Score,
    /// How far it is below alpha.
    deficit: Score,
}

impl Outlook {
    pub fn new(node: &Node, Estimate { score, unrest }: Estimate, improving: bool) -> Self {
        let beyond =
            |gap: Score| gap.clamp(0, 2 * SCORE_PER_LOGIT) * Score::from(!node.is_principal());
        Self {
            improving,
            unrest,
            lead: beyond(score - node.beta),
            deficit: beyond(node.alpha - score),
        }
    }

    /// Scales `share` sixteenths of a margin by the unrest.
    fn scale(self, margin: Score, share: i32) -> Score {
        let excess = self.unrest - Estimate::USUAL_UNREST;
        margin + margin * share * excess / (16 * Estimate::USUAL_UNREST)
    }
}

impl Margins {
    /// Whether the evaluation must do.
    pub fn is_leaf(&self, depth: i32, pressed: bool) -> bool {
        depth + self.pressed_depth * i32::from(pressed) <= 0
    }

    /// An evaluation this far above beta is trusted to stay there, and less so if it needed a large
    /// correction.
    pub fn futility(
        &self,
        depth: i32,
        outlook: Outlook,
        pressed: bool,
        correction: Score,
    ) -> Score {
        let per_ply =
            self.futility_per_ply - self.futility_if_improving * Score::from(outlook.improving);
        let margin = (per_ply * depth / PLY - self.futility_offset).max(0)
            + self.futility_if_pressed * Score::from(pressed);
        outlook.scale(margin, self.futility_by_unrest).max(0)
            + self.futility_by_correction * correction.abs().min(MOST_DOUBT) / 16
    }

    /// An evaluation this far below alpha is saved only by a win by fours.
    pub fn razor(&self, depth: i32, outlook: Outlook) -> Score {
        let margin = self.razor_base
            + self.razor_per_ply * depth / PLY
            + self.razor_per_square * depth * depth / (PLY * PLY);
        outlook.scale(margin, self.razor_by_unrest)
    }

    /// The depth that a move costs.
    pub fn step(&self, outlook: Outlook, threatened: bool, is_four: bool) -> i32 {
        let usual = match (threatened, is_four) {
            (true, true) => self.counter_four_step,
            (true, false) => self.defence_step,
            (false, true) => self.four_step,
            (false, false) => self.quiet_step,
        };
        let by_score = self.step_by_lead * outlook.lead + self.step_by_deficit * outlook.deficit;
        let calm = if threatened {
            self.defence_step_by_calm
        } else {
            self.step_by_calm
        };
        let by_calm = calm * (Estimate::USUAL_UNREST - outlook.unrest);
        (usual + by_score / SCORE_PER_LOGIT + by_calm / Estimate::USUAL_UNREST).max(2)
    }

    /// How many moves are worth trying, and the most that one may fall short of the likeliest.
    pub fn breadth(&self, depth: i32, outlook: Outlook, threatened: bool) -> (i32, i32) {
        let per_ply = self.moves_per_ply + self.moves_if_improving * i32::from(outlook.improving);
        let at_least = if threatened {
            self.defences_at_least
        } else {
            self.moves_at_least
        };
        let shortfall = self.shortfall_base + self.shortfall_per_ply * depth / PLY
            - self.shortfall_by_deficit * outlook.deficit / SCORE_PER_LOGIT;
        ((at_least + per_ply * depth.max(0) / PLY) / 16, shortfall)
    }

    /// How much shallower to search a move that is not the first.
    pub fn reduction(
        &self,
        node: &Node,
        tried: i32,
        candidate: Candidate,
        threatened: bool,
    ) -> i32 {
        let lateness =
            log2(node.depth / PLY + 1) * log2(tried + 1) * self.reduction_by_lateness / 4096;
        let doubt = candidate.shortfall * self.reduction_by_shortfall / (4 * POLICY_PER_NAT);
        let expectation = match (node.is_principal(), node.expects_cut) {
            (true, _) => self.reduction_if_principal,
            (_, true) => self.reduction_if_cut,
            _ => self.reduction_if_all,
        };
        (lateness + doubt + expectation + self.reduction_if_threatened * i32::from(threatened))
            .max(0)
    }

    /// The same for the root.
    pub fn root_reduction(&self, depth: i32, index: usize, shortfall: i32) -> i32 {
        let lateness = log2(depth / PLY) * log2(index as i32) * self.root_reduction_by_lateness;
        lateness / 4096 + shortfall * self.root_reduction_by_shortfall / (4 * POLICY_PER_NAT)
    }

    /// How much deeper than usual to search a reduced move again, when it beat alpha by `excess`.
    pub fn second_look(&self, excess: Score) -> i32 {
        self.surprise_extension * i32::from(excess > SURPRISE)
    }

    /// The score of a node in which a move has beaten beta.
    pub fn cut_score(&self, node: &Node, score: Score) -> Score {
        let share = self.cut_damping * 2 * PLY / (2 * PLY + node.depth.max(0));
        damped(score, node.beta, share)
    }
}

/// Moves `score` towards `bound`, by `share` sixteenths of the way. A win or a loss is no guess, and stays.
pub fn damped(score: Score, bound: Score, share: i32) -> Score {
    if is_decided(score) || is_decided(bound) {
        return score;
    }
    // Less than the whole way, so that it stays on its side of the window.
    score - (score - bound) * share.clamp(0, 15) / 16
}

/// Sixteen times the binary logarithm, straight between powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + ((number << 4) >> whole) - 16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::win_in;

    #[test]
    fn a_damped_score_stays_on_its_side_of_the_bound_and_a_win_stays_whole() {
        assert_eq!([damped(260, 100, 4), damped(-60, 100, 4)], [220, -20]);
        assert_eq!([damped(101, 100, 99), damped(99, 100, 99)], [101, 99]);
        assert_eq!(damped(win_in(9), 100, 8), win_in(9));
        assert_eq!(damped(100, -win_in(9), 8), 100);
    }
}
