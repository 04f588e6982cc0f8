//! Everything that can happen to the store.

use std::rc::Rc;

use gomoku_engine::Level;
use gomoku_records::ReadError;
use gomoku_rules::{Color, Game, Point, RuleSet};

use super::{
    Advice, Alert, Dialog, Ledger, Pick, Prefs, Progress, Reply, Screen, Session, Settings, Setup,
    Shared, Spot, Turn,
};
use crate::{speech::Query, text::Language};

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

/// What the player asks of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coach {
    Hint,
    Review,
    /// Keep what the review has found, and look no further.
    Stop,
    NextMoment,
    TryAgain,
    Analyse,
    Close,
}

/// What happens in puzzles, besides moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Train {
    Open(Pick),
    /// The file of puzzles. It is empty if it could not be had.
    Receive(String),
    Hint,
    Solution,
    Retry,
    /// Whether the puzzle's link reached the clipboard.
    Shared(bool),
}

/// A change to the analysis board's position that is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Have clicks set down stones of this colour, or play moves again.
    Brush(Option<Color>),
    Put(Point, Option<Color>),
    Turn(Color),
    Rules(RuleSet),
    Clear,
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

    // Coaching.
    Coach(Coach),
    /// The coach's answer to the job with this ticket.
    Advise(u32, Rc<Advice>),
    OpenAnalysis(Rc<Game>),
    Edit(Edit),
    Train(Train),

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
    /// The words are in this language from now on.
    SetLanguage(Language),
    ToggleMute,
    /// Whether the tab is out of sight.
    Hide(bool),
    ResetStats,
    /// Take in what another tab stored.
    Sync(Shared),
    /// Take in all of a backup but its games.
    Restore(Prefs, Rc<Ledger>, Rc<Progress>),
}
