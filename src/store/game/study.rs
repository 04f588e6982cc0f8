//! A session of the analysis board, whose whole tree counts.

use gomoku_rules::{NodeId, Position, Tree};

use super::{
    session::{GameId, Kind, Session},
    setup::Setup,
};

impl Session {
    /// The id of a study that has not been changed since it was opened from a game or a link.
    pub const UNSAVED: GameId = 0;

    pub fn unsaved_study(tree: Tree) -> Self {
        Self::holding(Self::UNSAVED, Kind::Analysis, Setup::two_players(), tree)
    }

    pub(super) fn is_blank(&self) -> bool {
        let (tree, root) = (&self.tree, NodeId::ROOT);
        let is_empty = *tree.start() == Position::new(self.setup.rules) && self.head == root;
        is_empty
            && self.header.title.is_none()
            && tree.note(root).is_empty()
            && tree.marks(root).is_empty()
    }

    /// The same with only the stones that lead to `node`, and no result but the board's.
    pub fn line_to(&self, node: NodeId) -> Self {
        let tree = Tree::from(&self.tree.game(node));
        Self {
            header: self.header.clone(),
            played_at: self.played_at,
            ..Self::holding(self.id, self.kind, self.setup, tree)
        }
    }

    /// The address of its line on the analysis board, with so many moves shown. On another
    /// device, where the study is unknown, that opens the line alone.
    pub fn analysis_fragment(&self, shown: usize) -> String {
        let mut fragment = gomoku_records::link::to_fragment(&self.game()) + "&view=analysis";
        if shown < self.game().moves().len() {
            fragment += &format!("&at={shown}");
        }
        if self.id != Self::UNSAVED {
            fragment += &format!("&study={}", self.id);
        }
        fragment
    }
}
