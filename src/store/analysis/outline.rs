//! A tree as it is listed, the way a book prints it: a line's moves follow each other, and the
//! other moves that could be played in place of one come under it, each with its own line.

use std::iter::successors;

use gomoku_rules::{NodeId, Tree};

/// A tree up to this size starts with everything open. A larger one opens along the line followed.
const SMALL: usize = 300;

/// The nodes that the player has opened or closed, the latest last.
pub type Folds = Vec<(NodeId, bool)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub node: NodeId,
    /// Of its move. The root's is 0.
    pub number: usize,
    /// From 1. A variation is one deeper than the move it replaces, and its line one deeper again.
    pub level: usize,
    /// Its place among the items that it is listed with, from 1, and how many they are.
    pub place: (usize, usize),
    /// How many items come directly under it.
    pub inside: usize,
    pub is_open: bool,
}

impl Item {
    pub fn starts_variation(self) -> bool {
        self.level.is_multiple_of(2)
    }
}

/// The items in sight, in order. `shown` is always among them, on the line that ends at `tip`.
pub fn outline(tree: &Tree, shown: NodeId, tip: NodeId, folds: &Folds) -> Vec<Item> {
    let (followed, depth) = (tree.path(tip), tree.turns(shown).len());
    let is_small = tree.nodes().nth(SMALL).is_none();
    let line = |first| successors(Some(first), |&it| tree.children(it).first().copied());
    let (mut items, mut waiting) = (Vec::new(), Vec::new());
    list(&mut waiting, &Vec::from_iter(line(NodeId::ROOT)), 1, 0);
    while let Some(mut item) = waiting.pop() {
        let Item { node, number, .. } = item;
        let is_followed = followed.get(number) == Some(&node);
        let (inside, holds_shown, is_near) = match tree.parent(node) {
            None => (Vec::new(), false, false),
            Some(_) if item.starts_variation() => {
                let rest = line(node).skip(1).collect();
                (rest, is_followed && number < depth, is_followed)
            }
            Some(parent) => {
                let is_near = number <= depth + 1 && followed[number - 1] == parent;
                let others = tree.children(parent)[1..].to_vec();
                (others, is_near && number <= depth && !is_followed, is_near)
            }
        };
        let chosen = folds.iter().rfind(|it| it.0 == node).map(|it| it.1);
        item.inside = inside.len();
        item.is_open = item.inside > 0 && (holds_shown || chosen.unwrap_or(is_small || is_near));
        if item.is_open {
            let first = number + usize::from(item.starts_variation());
            list(&mut waiting, &inside, item.level + 1, first);
        }
        items.push(item);
    }
    items
}

/// Stacks the items of one level: a line whose first move has that number, or variations on it.
fn list(waiting: &mut Vec<Item>, nodes: &[NodeId], level: usize, first: usize) {
    waiting.extend(nodes.iter().enumerate().rev().map(|(index, &node)| Item {
        node,
        number: first + index * (level % 2),
        level,
        place: (index + 1, nodes.len()),
        inside: 0,
        is_open: false,
    }));
}
