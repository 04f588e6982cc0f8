//! Many games as one tree.

use gomoku_rules::{NodeId, Position, RuleSet, TreeBuilder, Turn};

use crate::{error::NeedsSetup, study::Study};

/// Studies from the empty board, merged where their moves are the same.
#[derive(Debug)]
pub struct Library(TreeBuilder);

impl Default for Library {
    /// Under the standard rules no line ends sooner than under any other, so all lines fit.
    fn default() -> Self {
        Self(TreeBuilder::new(Position::new(RuleSet::Standard)))
    }
}

impl Library {
    /// Adds every line of a study, with its notes and marks.
    ///
    /// # Errors
    ///
    /// If it starts from anything but the empty board with Black to move.
    pub fn add(&mut self, study: &Study) -> Result<(), NeedsSetup> {
        NeedsSetup::check(&study.record.game)?;
        let tree = &study.tree;
        // Each node, with the stones before it.
        let mut waiting = vec![(NodeId::ROOT, 0)];
        while let Some((node, depth)) = waiting.pop() {
            self.0.go_back_to(depth);
            let is_refused = match tree.turn(node) {
                Some(Turn::Stone(point)) => self.0.play(point).is_err(),
                Some(Turn::Pass) => self.0.pass().is_err(),
                _ => false,
            };
            if is_refused {
                continue;
            }
            let (merged, depth) = (self.0.node(), self.0.depth());
            self.0.tree().add_note(merged, tree.note(node));
            for (point, mark) in tree.marks(node) {
                self.0.tree().add_mark(merged, *point, mark.clone());
            }
            waiting.extend(
                tree.children(node)
                    .iter()
                    .rev()
                    .map(|&child| (child, depth)),
            );
        }
        Ok(())
    }

    /// All that was added.
    pub fn finish(self) -> Study {
        self.0.finish().into()
    }
}
