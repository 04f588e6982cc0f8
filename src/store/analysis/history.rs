//! Undo and redo, by whole copies. A tree shares with its copies all that is unchanged.

use std::rc::Rc;

use gomoku_rules::NodeId;

use crate::store::game::Session;

/// A study, and the node that is shown.
pub type Snapshot = (Rc<Session>, NodeId);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    earlier: Vec<Snapshot>,
    later: Vec<Snapshot>,
}

impl History {
    pub fn record(&mut self, before: Snapshot) {
        self.earlier.push(before);
        self.later.clear();
    }

    pub fn undo(&mut self, now: Snapshot) -> Option<Snapshot> {
        self.earlier.pop().inspect(|_| self.later.push(now))
    }

    pub fn redo(&mut self, now: Snapshot) -> Option<Snapshot> {
        self.later.pop().inspect(|_| self.earlier.push(now))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }
}
