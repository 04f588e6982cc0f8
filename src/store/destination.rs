//! Where the player can go. An activity names one of these, and so need not know the others.

use std::rc::Rc;

use gomoku_records::link::Link;
use gomoku_rules::{Game, Point};

use super::{
    game::{GameCopy, GameId, Session, Setup},
    puzzle::Theme,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The address with nothing after `#`.
    Home,
    Page(Page),
    Setup,
    /// The tab's own game, or the setup if it has none.
    OwnGame,
    /// The same, unasked and behind any page, because the game on the board is gone.
    Fallback,
    /// With this setup, or else the last one; and with a first stone.
    NewGame(Option<Setup>, Option<Point>),
    /// Go on with a game.
    Play(Rc<Session>),
    /// Go on from a position with these players, and with a first stone.
    Practice(Rc<Game>, Setup, Option<Point>),
    /// A game from the archive or a file.
    Stored(GameCopy),
    Link(Rc<Link>),
    /// An invite, as its link has it.
    Online(String),
    Replay(Rc<Session>),
    Review(Rc<Session>),
    /// The analysis board, with so many of the game's moves shown.
    Analysis(Rc<Session>, usize),
    /// The main line of a link, and its fragment, from which the rest is still to be read.
    SharedStudy(Rc<Session>, String),
    Puzzle(Pick),
}

/// A page in front of the board. The activity waits behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Games,
    Guide,
    Puzzles,
}

/// Which puzzle to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The one that was left unsolved, or else the next.
    Current,
    Next,
    Daily,
    /// One from the player's own games.
    Own,
    Theme(Theme),
    /// By what follows `#puzzles/` in its address.
    Named(String),
}

/// Where a tab is, as far as its address does not say. A reload comes back to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Place {
    /// The counted game that waits while the tab shows something else.
    pub own: Option<GameId>,
    /// The game that New game left unfinished, until the next stone makes that final.
    pub left: Option<GameId>,
    /// The game being played, or to come back to from a study.
    pub played: Option<GameId>,
    /// The game being studied, and whether it is under review.
    pub studied: Option<(GameId, bool)>,
}

impl Place {
    pub fn ids(self) -> impl Iterator<Item = GameId> {
        let studied = self.studied.map(|(id, _)| id);
        [self.own, self.left, self.played, studied]
            .into_iter()
            .flatten()
    }
}
