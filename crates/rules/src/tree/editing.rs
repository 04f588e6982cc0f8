//! Changes to a whole tree or branch. Every id keeps its meaning.

use super::{NodeId, Tree};
use crate::{Color, Game, Point, Position, RuleSet, Turn};

impl Tree {
    /// Makes the line through `node` the main one.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            let siblings = &mut self.nodes[parent].children;
            siblings.retain(|&sibling| sibling != node);
            siblings.insert(0, node);
            node = parent;
        }
    }

    /// Takes out `node` and all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.nodes[parent].children.retain(|&child| child != node);
        }
    }

    /// The tree with every stone and mark at its [image](Point::image).
    pub fn image(&self, way: u8) -> Self {
        let mut tree = Self {
            start: self.start.image(way),
            ..self.clone()
        };
        for node in self.nodes() {
            match self.turn(node) {
                Some(Turn::Stone(point)) => tree.turns[node] = Some(Turn::Stone(point.image(way))),
                Some(Turn::Offer(point)) => tree.turns[node] = Some(Turn::Offer(point.image(way))),
                _ => {}
            }
            let marks = self.marks(node);
            marks.iter().for_each(|it| tree.remove_marks(node, it.0));
            for (point, mark) in marks {
                tree.add_mark(node, point.image(way), mark.clone());
            }
        }
        tree
    }

    /// The same tree under `rules`, if they allow its start and end none of its lines early.
    pub fn under(&self, rules: RuleSet) -> Option<Self> {
        let [black, white]: [Vec<Point>; 2] =
            [Color::Black, Color::White].map(|color| self.start.board().stones(color).collect());
        let start = Position::set_up(rules, &black, &white, self.start.turn()).ok()?;
        let mut waiting = vec![(NodeId::ROOT, start)];
        while let Some((node, before)) = waiting.pop() {
            let (mut game, children) = (Game::from(before), self.children(node));
            let mut is_drawn = false;
            if let Some((parent, turn)) = self.parent(node).zip(self.turn(node)) {
                game.record(turn).ok()?;
                is_drawn = self.is_second_pass(parent, turn);
            }
            if (is_drawn || game.outcome().is_some()) && !children.is_empty() {
                return None;
            }
            waiting.extend(children.iter().map(|&child| (child, *game.position())));
        }
        Some(Self {
            start,
            ..self.clone()
        })
    }
}
