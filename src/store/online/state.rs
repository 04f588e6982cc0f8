use gomoku_online::{Offer, nostr::Id};
use gomoku_rules::Game;

use crate::store::{game::Mode, play::Play, profile::Profile, scene::View};

/// The table in front.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Online {
    /// The invite, as its link has it. A host has none until it is made.
    pub address: Option<String>,
    /// That of its table, once the lobby has one.
    pub topic: Option<Id>,
    /// The latest game, once both seats are taken.
    pub play: Option<Play>,
    /// When the clock that is running was started.
    pub since: Option<u64>,
    pub question: Option<Question>,
}

/// What Accept and Decline would answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether to contact relays that the site does not list.
    Relays,
    Join,
    Resign,
    Offer(Offer),
    Claim,
    Rematch,
}

impl Online {
    pub fn at(address: Option<String>) -> Self {
        Self {
            address,
            ..Self::default()
        }
    }

    pub(in crate::store) fn view(&self, profile: &Profile) -> View {
        let empty = || Game::new(profile.prefs.choices.rules);
        let mut view = (self.play.as_ref()).map_or_else(|| View::of(empty(), empty()), Play::view);
        let has_seat = |it: &Play| it.is_live() && it.session.setup.mode == Mode::Online;
        view.in_hand
            .take_if(|_| !self.play.as_ref().is_some_and(has_seat));
        view
    }
}
