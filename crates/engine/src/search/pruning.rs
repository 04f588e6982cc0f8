//! The margins and reductions that keep the tree narrow. The numbers were tuned together, by
//! simultaneous perturbation over games of self-play.

use super::{
    moves::Candidate,
    node::{Node, PLY},
};
use crate::{policy::POLICY_PER_NAT, score::Score};

/// Shallower nodes do not test whether the table's move stands alone.
pub const SINGULAR_DEPTH: i32 = 127;
/// The depth that such a move earns.
pub const SINGULAR_EXTENSION: i32 = 12;
/// The depth that a deep node loses if the table has no move for it.
pub const UNFAMILIAR_REDUCTION: i32 = 15;

/// What a node knows before it tries any move.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The evaluation has risen since this side last moved.
    pub improving: bool,
    /// The opponent threatens an open four or a four-three.
    pub threatened: bool,
}

/// Whether the evaluation must do. It says less of a pressed side, which is searched a bit longer.
pub fn is_leaf(depth: i32, pressed: bool) -> bool {
    depth + 11 * i32::from(pressed) <= 0
}

/// An evaluation this far above beta is trusted to stay there.
pub fn futility_margin(depth: i32, improving: bool, pressed: bool) -> Score {
    let per_ply = 55 - 5 * Score::from(improving);
    (per_ply * depth / PLY - 14).max(0) + 63 * Score::from(pressed)
}

/// An evaluation this far below alpha is saved only by a win by fours.
pub fn razor_margin(depth: i32) -> Score {
    56 + 110 * depth / PLY + 10 * depth * depth / (PLY * PLY)
}

/// The table's move stands alone if no other comes within this of it.
pub fn singular_margin(depth: i32) -> Score {
    6 * depth / PLY
}

/// The depth that a move costs. An answer to a threat has few alternatives, so it costs less.
pub fn step(outlook: Outlook, is_four: bool) -> i32 {
    match (outlook.threatened, is_four) {
        (true, true) => 12,
        (true, false) => 10,
        (false, true) => 9,
        (false, false) => PLY,
    }
}

/// Whether this move, and all that follow it, are too unlikely to try.
pub fn is_hopeless(node: &Node, outlook: Outlook, tried: u32, candidate: Candidate) -> bool {
    let per_ply = 25 + 10 * i32::from(outlook.improving);
    let at_least = if outlook.threatened { 25 } else { 54 };
    let sixteenths = at_least + per_ply * node.depth.max(0) / PLY;
    tried as i32 >= sixteenths / 16 || candidate.shortfall > 166 + 41 * node.depth / PLY
}

/// How much shallower to search a move that is not the first.
pub fn reduction(node: &Node, tried: u32, candidate: Candidate) -> i32 {
    let lateness = log2(node.depth / PLY + 1) * log2(tried as i32 + 1) * 69 / 4096;
    let doubt = candidate.shortfall * 30 / (4 * POLICY_PER_NAT);
    let expectation = match (node.is_principal(), node.expects_cut) {
        (true, _) => -3,
        (_, true) => 9,
        _ => 0,
    };
    (lateness + doubt + expectation).max(0)
}

/// The same for the root, which prunes nothing.
pub fn root_reduction(depth: i32, index: usize) -> i32 {
    log2(depth / PLY) * log2(index as i32) * 77 / 4096
}

/// Sixteen times the binary logarithm, straight between powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + ((number << 4) >> whole) - 16
}
