//! Starting a game, which leaves the one before.

use std::rc::Rc;

use super::Change;
use crate::{
    speech,
    store::{Cue, Screen, Session, Setup, Spot, Verdict},
    text,
};

impl Change {
    pub(super) fn choose(&mut self, choices: Setup) {
        self.state.shared.prefs.choices = choices;
        self.state.pending = None;
        self.cue(Cue::ExpectSound);
    }

    pub(super) fn start_from_setup(&mut self) {
        self.start(self.state.shared.prefs.choices);
        self.cue(Cue::ExpectSound);
        self.cue(Cue::Focus(Spot::Board));
    }

    pub(super) fn new_game(&mut self) {
        if self.state.tab.setup_open {
            self.start_from_setup();
        } else {
            self.start(self.state.tab.game.setup);
        }
    }

    pub(super) fn open_setup(&mut self) {
        self.state.tab.study = None;
        self.state.tab.setup_open = true;
        self.cue(Cue::Focus(Spot::Setup));
    }

    pub(super) fn close_setup(&mut self) {
        self.state.tab.setup_open = false;
        self.cue(Cue::SayStanding);
        self.cue(Cue::Focus(Spot::Board));
    }

    /// Brings back the game that New game left, as if it had never been left.
    pub(super) fn restore(&mut self, previous: Rc<Session>) {
        self.state.tab.game = previous.clone();
        self.update(Session::clone(&previous));
        self.say(text::game_restored());
        self.cue(Cue::SayStanding);
    }

    pub(super) fn start(&mut self, setup: Setup) {
        let session = Session::new(self.fresh_id(), setup);
        let left = std::mem::replace(&mut self.state.tab.game, session.into());
        self.state.tab.study = None;
        self.state.tab.setup_open = false;
        self.state.screen = Screen::Play;
        self.say(speech::new_game(setup));
        if left.is_in_progress() {
            let mut abandoned = Session::clone(&left);
            abandoned.abandoned = true;
            if abandoned.verdict() == Verdict::Loss {
                self.say(text::resigned());
                // The warning matters more than the rules, and only so much fits under the board.
                self.said.remove(0);
            }
            self.state.tab.previous = Some(self.commit(&left, abandoned));
        }
        self.cue(Cue::SayStanding);
    }
}
