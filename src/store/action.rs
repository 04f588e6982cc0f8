//! Everything that can happen to the store.

use std::rc::Rc;

use derive_more::From;
use gomoku_rules::Point;

use super::{
    analysis,
    command::Command,
    destination::Destination,
    event::Event,
    job::{Finding, Job},
    online, play, profile, puzzle, setup, study, ui,
};

/// An activity's action changes nothing while another is in front.
#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Action {
    Setup(setup::Action),
    Play(play::Action),
    Study(study::Action),
    Analysis(analysis::Action),
    Puzzle(puzzle::Action),
    Online(online::Action),
    /// Becomes an action of the activity in front.
    Command(Command),
    /// A finger's tap, which may need a second one to place a stone.
    #[from(skip)]
    Tap(Point),
    Found(Rc<Job>, Finding),
    /// Time has passed, which may end a game.
    Tick,
    ReadClocks,
    Go(Destination),
    Profile(profile::Action),
    Ui(ui::Action),
    /// Something that happened outside the store, and changes nothing in it.
    Tell(Event),
}

impl Action {
    /// Whether the activity in front decides what comes of it.
    pub fn is_for_activity(&self) -> bool {
        !matches!(
            self,
            Self::Tick
                | Self::ReadClocks
                | Self::Go(_)
                | Self::Profile(_)
                | Self::Ui(_)
                | Self::Tell(_)
        )
    }
}
