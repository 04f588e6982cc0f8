mod annotation;
mod builder;
mod chunks;
mod editing;
mod packed;

use std::iter::{from_fn, successors};

use annotation::Annotation;
pub use annotation::Mark;
pub use builder::TreeBuilder;
use chunks::Chunks;

use crate::{BadTurn, Game, Opening, OpeningRule, Point, Position, Turn};

/// A place in a [`Tree`]: its start, or the position after one of its turns.
///
/// An id is good for the tree that gave it. A tree panics on one that is past its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The start of any tree.
    pub const ROOT: Self = Self(0);
}

/// A start position and turns with branches, all checked, with [notes](Tree::note) and
/// [marks](Tree::marks). A played game is a tree with one line.
///
/// A clone shares all that stays unchanged. Equal trees have the same ids too; to compare only what
/// they say, [pack](Tree::pack) them.
///
/// ```
/// use gomoku_rules::{NodeId, OpeningRule, Position, RuleSet, Tree, format_moves};
///
/// let mut tree = Tree::new(Position::new(RuleSet::Renju), OpeningRule::Free);
/// let h8 = tree.play(NodeId::ROOT, "h8".parse()?)?;
/// let i9 = tree.play(h8, "i9".parse()?)?;
/// let h9 = tree.play(h8, "h9".parse()?)?;
/// assert!(tree.play(h9, "h8".parse()?).is_err());
/// assert_eq!(tree.children(h8), [i9, h9]);
///
/// tree.promote(h9);
/// assert_eq!(format_moves(tree.game(tree.end(NodeId::ROOT)).moves()), "h8h9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    rule: OpeningRule,
    nodes: Chunks<Node>,
    /// The turn that leads to each node but the root. Turning the board copies only these.
    turns: Chunks<Option<Turn>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    annotation: Option<Box<Annotation>>,
}

impl Tree {
    /// A tree with no turn yet.
    pub fn new(start: Position, rule: OpeningRule) -> Self {
        Self {
            start,
            rule,
            nodes: Chunks::new(Node::default()),
            turns: Chunks::new(None),
        }
    }

    /// A tree of one line, from a record. As in [`Game::record`], fouls and passes stand.
    /// The error holds the index of the first turn that cannot be taken.
    pub fn replay(
        start: Position,
        rule: OpeningRule,
        turns: &[Turn],
    ) -> Result<Self, (usize, BadTurn)> {
        let mut tree = Self::new(start, rule);
        let (mut game, mut opening) = (Game::from(start), tree.opening(NodeId::ROOT));
        let mut node = NodeId::ROOT;
        for (index, &turn) in turns.iter().enumerate() {
            opening.check(turn).map_err(|why| (index, why))?;
            game.record(turn).map_err(|why| (index, why.into()))?;
            opening = opening.then(turn);
            node = tree.attach(node, turn);
        }
        Ok(tree)
    }

    /// The position at the root.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The opening rule in force.
    pub const fn rule(&self) -> OpeningRule {
        self.rule
    }

    /// Takes `turn` at `node`, and returns where it leads. Nothing is overwritten: a new turn is
    /// the node's last branch, and a known one is followed.
    pub fn play(&mut self, node: NodeId, turn: Turn) -> Result<NodeId, BadTurn> {
        self.opening(node).check(turn)?;
        if let Turn::Stone(point) = turn {
            self.game(node).play(point)?;
        }
        self.play_even_foul(node, turn)
    }

    /// The same as in a tournament, where a foul is played, and loses.
    pub fn play_even_foul(&mut self, node: NodeId, turn: Turn) -> Result<NodeId, BadTurn> {
        self.opening(node).take(turn, &mut self.game(node))?;
        Ok(self.follow_or_attach(node, turn))
    }

    /// The node one turn earlier.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node].parent
    }

    /// The nodes one turn later, the main line's first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node].children
    }

    /// The turn that leads to `node`.
    pub fn turn(&self, node: NodeId) -> Option<Turn> {
        self.turns[node]
    }

    /// Every node, depth first, from the root and the main line.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![NodeId::ROOT];
        from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// How many nodes the tree has ever had, which is what it costs to hold.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The node that these stones lead to from the root, if the tree has them.
    pub fn reach(&self, moves: &[Point]) -> Option<NodeId> {
        self.follow(moves.iter().copied().map(Turn::Stone))
    }

    /// The same for any turns.
    pub fn follow(&self, turns: impl IntoIterator<Item = Turn>) -> Option<NodeId> {
        (turns.into_iter()).try_fold(NodeId::ROOT, |node, turn| self.child(node, turn))
    }

    /// Where the main line from `node` ends.
    pub fn end(&self, node: NodeId) -> NodeId {
        let line = successors(Some(node), |&node| self.children(node).first().copied());
        line.last().unwrap_or(node)
    }

    /// The nodes from the root to `node`, both included.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// The turns that lead to `node`, in order.
    pub fn turns(&self, node: NodeId) -> Vec<Turn> {
        let path = self.path(node).into_iter();
        path.filter_map(|node| self.turn(node)).collect()
    }

    /// The stones and passes up to `node`.
    pub fn game(&self, node: NodeId) -> Game {
        Game::checked_before(self.start, self.turns(node))
    }

    /// How the opening stands at `node`.
    pub fn opening(&self, node: NodeId) -> Opening {
        let first = Opening::new(self.rule, self.start.turn());
        let turns = self.turns(node).into_iter();
        turns.fold(first, Opening::then)
    }

    fn is_second_pass(&self, node: NodeId, turn: Turn) -> bool {
        (self.turn(node), turn) == (Some(Turn::Pass), Turn::Pass)
    }

    fn follow_or_attach(&mut self, node: NodeId, turn: Turn) -> NodeId {
        self.child(node, turn)
            .unwrap_or_else(|| self.attach(node, turn))
    }

    fn child(&self, node: NodeId, turn: Turn) -> Option<NodeId> {
        let mut children = self.children(node).iter().copied();
        children.find(|&child| self.turn(child) == Some(turn))
    }

    fn attach(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let child = NodeId(self.nodes.len() as u32);
        self.nodes[parent].children.push(child);
        self.turns.push(Some(turn));
        self.nodes.push(Node {
            parent: Some(parent),
            ..Node::default()
        });
        child
    }
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Self {
        let mut tree = Self::new(*game.start(), OpeningRule::Free);
        let turns = game.turns().into_iter();
        turns.fold(NodeId::ROOT, |node, turn| tree.attach(node, turn));
        tree
    }
}
