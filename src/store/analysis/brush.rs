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
        let here = marks
            .iter()
            .filter(|it| it.0 == point)
            .map(|it| it.1.clone());
        let (labels, shapes): (Vec<_>, Vec<_>) = here.partition(|it| matches!(it, Mark::Label(_)));
        let leave = |mut others: Vec<Mark>| {
            others
                .pop()
                .map_or(Edit::Mark(point, None), |it| Edit::OnlyMark(point, it))
        };
        match self {
            Self::Stone(color) => {
                let is_there = tree.game(node).position().board().at(point) == Some(color);
                Edit::Put(point, (!is_there).then_some(color))
            }
            Self::Symbol(symbol) if shapes.contains(&symbol.into()) => leave(labels),
            Self::Symbol(symbol) => Edit::Mark(point, Some(symbol.into())),
            Self::Letter if labels.is_empty() => {
                let numbers = (1..).map(|number: usize| number.to_string());
                let mut all = ('A'..='Z')
                    .map(String::from)
                    .chain(numbers)
                    .map(Mark::Label);
                Edit::Mark(
                    point,
                    all.find(|label| marks.iter().all(|it| it.1 != *label)),
                )
            }
            Self::Letter => leave(shapes),
        }
    }
}
