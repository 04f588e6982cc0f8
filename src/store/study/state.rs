use std::rc::Rc;

use gomoku_rules::{Game, NodeId};

use super::{analysis::Analysing, review::Reviewing};
use crate::store::{
    game::{GameId, Kind, Session, Setup},
    job::{Job, Task},
    scene::View,
    ui::Ui,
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
    Analysis(Analysing),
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

    /// The analysis board, with so many of the game's moves shown.
    pub fn analysing(game: &Game, shown: usize, origin: Option<GameId>) -> Self {
        let session = Session::holding(0, Kind::Analysis, Setup::two_players(), game.into());
        Self {
            cursor: session.node_at(shown),
            ..Self::new(session.into(), Tool::Analysis(Analysing::default()), origin)
        }
    }

    pub(in crate::store) fn view(&self) -> View {
        let mut view = View::of(self.session.game(), self.session.tree.game(self.cursor));
        match &self.tool {
            Tool::Replay => {}
            Tool::Review(reviewing) => reviewing.draw(&mut view),
            Tool::Analysis(analysing) => analysing.draw(&mut view),
        }
        view
    }

    pub(in crate::store) fn job(&self, ui: &Ui) -> Option<Job> {
        let View {
            whole, shown, step, ..
        } = self.view();
        let (task, game) = match &self.tool {
            Tool::Review(reviewing) => (reviewing.task(step)?, whole),
            Tool::Analysis(it) if !it.is_finished && it.brush.is_none() && !ui.is_hidden => {
                (Task::Analyse, shown)
            }
            _ => return None,
        };
        Some(Job { task, game })
    }
}
