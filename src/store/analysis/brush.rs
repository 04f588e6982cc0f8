//! What a click does when it is no move.

use gomoku_rules::{Color, Mark, NodeId, Point, Tree};

use super::edit::Edit;
use crate::store::scene::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Stone(Color),
    Symbol(Symbol),
    /// The first letter that the position lacks.
    Letter,
}

impl Brush {
    /// A second stroke on a point takes off what the first put there.
    pub(super) fn stroke(self, tree: &Tree, node: NodeId, point: Point) -> Edit {
        let marks = tree.marks(node);
        let mut here = marks.iter().filter(|it| it.0 == point).map(|it| &it.1);
        match self {
            Self::Stone(color) => {
                let is_there = tree.game(node).position().board().at(point) == Some(color);
                Edit::Put(point, (!is_there).then_some(color))
            }
            Self::Symbol(symbol) => {
                let is_there = here.any(|it| Symbol::of(it) == Some(symbol));
                Edit::Mark(point, (!is_there).then(|| symbol.into()))
            }
            Self::Letter => {
                let is_there = here.any(|it| matches!(it, Mark::Label(_)));
                let letters = ('A'..='Z').map(String::from);
                let mut labels = letters
                    .chain((1..).map(|number: usize| number.to_string()))
                    .map(Mark::Label);
                let free = labels.find(|label| marks.iter().all(|it| it.1 != *label));
                Edit::Mark(point, free.filter(|_| !is_there))
            }
        }
    }
}
