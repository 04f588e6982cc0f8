use std::rc::Rc;

use gomoku_rules::NodeId;

use super::review::Reviewing;
use crate::store::{
    game::{GameId, Session},
    job::Job,
    scene::View,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// This activity's own copy, which it never saves.
    pub session: Rc<Session>,
    /// Where the player is looking.
    pub cursor: NodeId,
    pub tool: Tool,
    /// The game that was being played, and that Done goes back to.
    pub origin: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tool {
    Replay,
    Review(Reviewing),
}

impl Study {
    pub fn new(session: Rc<Session>, tool: Tool, origin: Option<GameId>) -> Self {
        Self {
            cursor: session.head,
            session,
            tool,
            origin,
        }
    }

    pub(in crate::store) fn view(&self) -> View {
        let mut view = View::of(self.session.game(), self.session.tree.game(self.cursor));
        match &self.tool {
            Tool::Replay => {}
            Tool::Review(reviewing) => reviewing.draw(&mut view),
        }
        view
    }

    pub(in crate::store) fn job(&self) -> Option<Job> {
        let Tool::Review(reviewing) = &self.tool else {
            return None;
        };
        let View { whole, step, .. } = self.view();
        reviewing
            .task(step, &self.session)
            .map(|task| Job { task, game: whole })
    }
}
