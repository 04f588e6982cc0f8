//! Everything that can happen to the store.

use std::rc::Rc;

use gomoku_engine::Level;
use gomoku_records::ReadError;
use gomoku_rules::{Game, Point};

use super::{
    Alert, Dialog, Ledger, Prefs, Reply, Screen, Session, Settings, Setup, Shared, Spot, Turn,
};
use crate::speech::Query;

/// When an action happened, and some chance to go with it. The reducer has no other source of either.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// Milliseconds since 1970.
    pub now: u64,
    pub random: u16,
}

impl Stamp {
    /// Time in the high bits sorts games by age; with the chance below it fits a JavaScript number.
    const CHANCE_BITS: u32 = 11;

    pub fn id(self) -> u64 {
        (self.now << Self::CHANCE_BITS) | (u64::from(self.random) % (1 << Self::CHANCE_BITS))
    }
}

/// A move through the game on the board, which changes nothing in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    /// To the position after this many moves.
    To(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    // Starting games.
    Choose(Setup),
    Start,
    NewGame,
    OpenSetup,
    CloseSetup,

    // Playing.
    Play(Turn),
    /// A finger's tap, which may need a second one to place a stone.
    Tap(Point),
    Undo,
    Redo,
    Reply(Reply),
    EngineFailed,
    Retry,

    // Looking at other games and positions.
    View(Step),
    /// Go on from the position shown: against the computer at this level, or moving both sides.
    Practise(Option<Level>),
    PlayByLink,
    OpenLink(Rc<Result<Game, ReadError>>),
    OpenGame(Rc<Session>),
    CloseStudy,

    // Finding the way without sight.
    /// Focus has moved on the board, and has spoken for itself.
    MoveCursor(Point),
    /// Move the cursor from afar, and say what is there.
    GoTo(Point),
    Ask(Query),
    Repeat,
    Say(String),
    Focus(Spot),

    // The page.
    Navigate(Screen),
    Show(Option<Dialog>),
    /// Tell of a failure, or dismiss it.
    Alert(Option<Alert>),
    SavingFailed,
    Configure(Settings),
    ToggleMute,
    ResetStats,
    /// Take in what another tab stored.
    Sync(Shared),
    /// Take in the settings and results of a backup.
    Restore(Prefs, Rc<Ledger>),
}
