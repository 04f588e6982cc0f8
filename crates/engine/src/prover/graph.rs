//! The positions met so far, with their proof numbers.

use std::ops::Range;

use nohash_hasher::IntMap;

use crate::board::Cell;

pub type NodeId = u32;
pub type EdgeId = usize;

const SOLVED: u32 = u32::MAX;

/// How much work is thought to be left, from the side to move's point of view. The attacker
/// succeeds by winning, the defender by anything else.
#[derive(Clone, Copy)]
pub struct Numbers {
    to_succeed: u32,
    to_fail: u32,
}

impl Numbers {
    pub const UNBOUNDED: Self = Self {
        to_succeed: SOLVED,
        to_fail: SOLVED,
    };
    const SUCCEEDED: Self = Self {
        to_succeed: 0,
        to_fail: SOLVED,
    };

    const fn unexplored(guess: u16) -> Self {
        Self {
            to_succeed: 1,
            to_fail: guess as u32,
        }
    }
}

/// What a new position turned out to be.
pub enum Expansion {
    /// The side to move has what it wants. For the attacker, after this many plies.
    Succeeds(usize),
    /// Its moves, each with a guess at the work of making it succeed. Any other move fails, and
    /// for the defender within this many plies.
    Tries(Vec<(Cell, u16)>, usize),
    /// The same for the defender, but each guess is at the work of making the move fail, and the
    /// hardest is tried first.
    Resists(Vec<(Cell, u16)>, usize),
}

struct Node {
    numbers: Numbers,
    first_edge: u32,
    edge_count: u8,
    /// Plies to the five, once the attacker has won.
    length: u8,
    resists: bool,
}

#[derive(Clone, Copy)]
struct Edge {
    /// The root is nobody's child, so its id stands for a position not yet made.
    child: NodeId,
    cell: Cell,
    guess: u16,
}

pub struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// By position hash, which is random already.
    ids: IntMap<u64, NodeId>,
    memory_bytes: usize,
}

impl Graph {
    pub fn new(memory_bytes: usize) -> Self {
        Self {
            nodes: Vec::new(),
            edges: Vec::new(),
            ids: IntMap::default(),
            memory_bytes,
        }
    }

    pub fn is_full(&self) -> bool {
        let per_node = size_of::<Node>() + size_of::<(u64, NodeId)>() + 4;
        let used = self.nodes.len() * per_node + self.edges.len() * size_of::<Edge>();
        // Collections grow by doubling.
        used > (self.memory_bytes / 2).min(u32::MAX as usize)
    }

    pub fn find(&self, hash: u64) -> Option<NodeId> {
        self.ids.get(&hash).copied()
    }

    pub fn add(&mut self, hash: u64, expansion: Expansion) -> NodeId {
        let resists = matches!(expansion, Expansion::Resists(..));
        let (moves, length, numbers) = match expansion {
            Expansion::Succeeds(length) => (Vec::new(), length, Numbers::SUCCEEDED),
            Expansion::Tries(moves, length) | Expansion::Resists(moves, length) => {
                (moves, length, Numbers::unexplored(1))
            }
        };
        let id = self.nodes.len() as NodeId;
        let (first_edge, edge_count) = (self.edges.len() as u32, moves.len() as u8);
        self.nodes.push(Node {
            numbers,
            first_edge,
            edge_count,
            length: length as u8,
            resists,
        });
        self.edges
            .extend(moves.into_iter().map(|(cell, guess)| Edge {
                child: 0,
                cell,
                guess,
            }));
        self.ids.insert(hash, id);
        self.select(id, Numbers::UNBOUNDED);
        id
    }

    pub fn follow(&self, edge: EdgeId) -> (Cell, Option<NodeId>) {
        let Edge { child, cell, .. } = self.edges[edge];
        (cell, (child != 0).then_some(child))
    }

    pub fn link(&mut self, edge: EdgeId, child: NodeId) {
        self.edges[edge].child = child;
    }

    pub fn mover_succeeds(&self, id: NodeId) -> Option<bool> {
        match self.nodes[id as usize].numbers {
            Numbers { to_succeed: 0, .. } => Some(true),
            Numbers { to_fail: 0, .. } => Some(false),
            _ => None,
        }
    }

    /// Brings a node's numbers up to date. While they are within `limits`, returns its most
    /// promising move, and the limits within which that move stays so.
    pub fn select(&mut self, id: NodeId, limits: Numbers) -> Option<(EdgeId, Numbers)> {
        if self.mover_succeeds(id).is_some() {
            return None;
        }
        let (mut best, mut least, mut second, mut to_fail) = (0, SOLVED, SOLVED, 0_u32);
        let (resists, mut hardest) = (self.nodes[id as usize].resists, (0, 0));
        for edge in self.edges_of(id) {
            let child = self.numbers_after(edge, resists);
            if child.to_succeed > hardest.1 {
                hardest = (edge, child.to_succeed);
            }
            to_fail = to_fail.saturating_add(child.to_succeed).min(SOLVED - 1);
            if child.to_fail < least {
                (best, least, second) = (edge, child.to_fail, least);
            } else {
                second = second.min(child.to_fail);
            }
        }
        let numbers = Numbers {
            to_succeed: least,
            to_fail: if least == 0 { SOLVED } else { to_fail },
        };
        self.nodes[id as usize].numbers = numbers;
        if self.mover_succeeds(id).is_some() {
            let rest = self
                .main_move(id)
                .map_or(0, |(_, child)| self.length(child).saturating_add(1));
            self.nodes[id as usize].length = if least == 0 {
                rest
            } else {
                rest.max(self.length(id))
            };
            return None;
        }
        if resists {
            (best, second) = (hardest.0, SOLVED);
        }
        (least < limits.to_succeed && to_fail < limits.to_fail).then(|| {
            // A quarter more than the runner-up needs spares much switching between the two.
            let child_limits = Numbers {
                to_succeed: (limits.to_fail - to_fail)
                    .saturating_add(self.numbers_after(best, resists).to_succeed),
                to_fail: limits.to_succeed.min(second.saturating_add(second / 4 + 1)),
            };
            (best, child_limits)
        })
    }

    /// In a won position, the attacker's quickest proved move or the defender's slowest.
    pub fn main_move(&self, id: NodeId) -> Option<(Cell, NodeId)> {
        let children = self.edges_of(id).map(|edge| self.follow(edge));
        let children = children.filter_map(|(cell, child)| Some((cell, child?)));
        if self.mover_succeeds(id)? {
            let winning = children.filter(|&(_, child)| self.mover_succeeds(child) == Some(false));
            winning.min_by_key(|&(_, child)| self.length(child))
        } else {
            children.max_by_key(|&(_, child)| self.length(child))
        }
    }

    fn length(&self, id: NodeId) -> u8 {
        self.nodes[id as usize].length
    }

    fn edges_of(&self, id: NodeId) -> Range<EdgeId> {
        let node = &self.nodes[id as usize];
        node.first_edge as usize..node.first_edge as usize + usize::from(node.edge_count)
    }

    fn numbers_after(&self, edge: EdgeId, resists: bool) -> Numbers {
        match self.follow(edge).1 {
            None if resists => Numbers {
                to_succeed: self.edges[edge].guess.into(),
                to_fail: 1,
            },
            None => Numbers::unexplored(self.edges[edge].guess),
            Some(child) => self.nodes[child as usize].numbers,
        }
    }
}
