//! Building a large tree from a file.

use super::{NodeId, Tree};
use crate::{Color, Game, Illegal, OpeningRule, Point, Position, Turn};

/// Grows a [`Tree`] of stones depth first, as files list them. Unlike [`Tree::play`], a move costs
/// the same at any depth, and a foul is played and ends its line, as in [`Game::replay`].
///
/// ```
/// use gomoku_rules::{NodeId, Position, RuleSet, TreeBuilder};
///
/// let mut builder = TreeBuilder::new(Position::new(RuleSet::Renju));
/// let h8 = builder.play("h8".parse()?)?;
/// builder.play("i9".parse()?)?;
/// builder.go_back_to(1);
/// assert!(builder.play("h8".parse()?).is_err());
/// builder.play("h9".parse()?)?;
/// assert_eq!(builder.finish().children(h8).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct TreeBuilder {
    tree: Tree,
    /// From the root to the node in hand, each with its position and whether the game is over.
    path: Vec<(NodeId, Position, bool)>,
}

impl TreeBuilder {
    /// Begins at the root of a new tree.
    pub fn new(start: Position) -> Self {
        Self {
            tree: Tree::new(start, OpeningRule::Free),
            path: vec![(NodeId::ROOT, start, false)],
        }
    }

    /// Plays from the node in hand, and goes on to where that leads. A known move is followed.
    pub fn play(&mut self, point: Point) -> Result<NodeId, Illegal> {
        self.take(Turn::Stone(point))
    }

    /// The same for a pass.
    pub fn pass(&mut self) -> Result<NodeId, Illegal> {
        self.take(Turn::Pass)
    }

    fn take(&mut self, turn: Turn) -> Result<NodeId, Illegal> {
        let (node, position, is_over) = self.path[self.depth()];
        if is_over {
            return Err(Illegal::GameOver);
        }
        let mut game = Game::from(position);
        game.record(turn)?;
        let is_over = game.outcome().is_some() || self.tree.is_second_pass(node, turn);
        let child = self.tree.follow_or_attach(node, turn);
        self.path.push((child, *game.position(), is_over));
        Ok(child)
    }

    /// Takes moves back until no more than `depth` are left. They stay in the tree.
    pub fn go_back_to(&mut self, depth: usize) {
        self.path.truncate(depth.saturating_add(1));
    }

    /// The moves from the root to the node in hand.
    pub const fn depth(&self) -> usize {
        self.path.len() - 1
    }

    /// The node in hand.
    pub fn node(&self) -> NodeId {
        self.path[self.depth()].0
    }

    /// The side to move there.
    pub fn turn(&self) -> Color {
        self.path[self.depth()].1.turn()
    }

    /// The tree so far, for its notes and marks.
    pub const fn tree(&mut self) -> &mut Tree {
        &mut self.tree
    }

    /// The tree.
    pub fn finish(self) -> Tree {
        self.tree
    }
}
