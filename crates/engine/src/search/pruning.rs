//! The margins and reductions that keep the tree narrow.

use super::{PLY, moves::Candidate, node::Node};
use crate::{policy::POLICY_PER_NAT, score::Score};

/// Shallower nodes do not test whether the table's move stands alone.
pub const SINGULAR_DEPTH: i32 = 6 * PLY;

/// What a node knows before it tries any move.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The evaluation has risen since this side last moved.
    pub improving: bool,
    /// The opponent threatens an open four or a four-three.
    pub threatened: bool,
}

/// An evaluation this far above beta is trusted to stay there.
pub fn futility_margin(depth: i32, improving: bool) -> Score {
    (55 - 12 * Score::from(improving)) * depth / PLY + 10
}

/// An evaluation this far below alpha is saved only by a win by fours.
pub fn razor_margin(depth: i32) -> Score {
    60 + 60 * depth / PLY + 8 * depth * depth / (PLY * PLY)
}

/// The table's move stands alone if no other comes within this of it.
pub fn singular_margin(depth: i32) -> Score {
    6 * depth / PLY
}

/// The depth that any move costs. An answer to a threat has few alternatives, so it costs less.
pub fn step(outlook: Outlook) -> i32 {
    if outlook.threatened { 12 } else { PLY }
}

/// Whether this move, and all that follow it, are too unlikely to try.
pub fn is_hopeless(node: &Node, outlook: Outlook, tried: u32, candidate: Candidate) -> bool {
    let enough = 3 + node.depth * (16 + 8 * i32::from(outlook.improving)) / (PLY * 16);
    tried as i32 >= enough || candidate.shortfall > 130 + 32 * node.depth / PLY
}

/// How much shallower to search a move that is not the first.
pub fn reduction(node: &Node, outlook: Outlook, tried: u32, candidate: Candidate) -> i32 {
    let lateness = log2(node.depth / PLY + 1) * log2(tried as i32 + 1) * 3 / 256;
    let doubt = candidate.shortfall * 6 / POLICY_PER_NAT;
    let expectation = match (node.is_principal(), node.expects_cut) {
        (true, _) => -8,
        (_, true) => 12,
        _ => 0,
    };
    (lateness + doubt + expectation + 4 * i32::from(!outlook.improving)).max(0)
}

/// Sixteen times the binary logarithm, straight between powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + ((number << 4) >> whole) - 16
}

/// The same for the root, which prunes nothing.
pub fn root_reduction(depth: i32, index: usize) -> i32 {
    log2(depth / PLY) * log2(index as i32) * 4 / 256
}
