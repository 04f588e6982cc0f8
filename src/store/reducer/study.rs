//! Stepping through a game, and the games that are shown in front of the player's own.

use std::rc::Rc;

use gomoku_engine::Level;
use gomoku_records::ReadError;
use gomoku_rules::Game;

use super::Change;
use crate::{
    speech,
    store::{Alert, Cue, Kind, Mode, Screen, Session, Setup, Spot, Step},
    text,
};

impl Change {
    pub(super) fn view(&mut self, step: Step) {
        let total = self.state.whole_game().moves().len();
        let shown = self.state.step();
        let wanted = match step {
            Step::First => 0,
            Step::Back => shown.saturating_sub(1),
            Step::Forward => shown + 1,
            Step::Last => total,
            Step::To(count) => count,
        };
        self.step_to(wanted);
        self.say(speech::stepped_to(&self.state));
        if self.state.viewing.is_none() && !self.state.tab.reviewing {
            self.cue(Cue::SayStanding);
        }
    }

    pub(super) fn step_to(&mut self, count: usize) {
        self.state.viewing = (count < self.state.whole_game().moves().len()).then_some(count);
        (self.state.coaching.attempt, self.state.coaching.hint) = (None, None);
    }

    pub(super) fn practise(&mut self, level: Option<Level>) {
        if self.state.shown_game().outcome().is_some() {
            return self.say(text::step_back_first());
        }
        self.branch(level);
        self.cue(Cue::SayStanding);
        self.cue(Cue::Focus(Spot::Board));
    }

    /// Starts a practice game from the position shown, with the player to move.
    pub(super) fn branch(&mut self, level: Option<Level>) {
        let game = self.state.shown_game();
        if self.state.is_analysing() && level.is_none() {
            return self.replace_analysis(&game);
        }
        let mut setup = Setup::two_players();
        if let Some(level) = level {
            (setup.mode, setup.level) = (Mode::Computer, level);
            setup.color = game.position().turn();
        }
        self.show(Session::holding(self.fresh_id(), Kind::Practice, setup, &game).into());
        self.say(text::practice_started());
    }

    pub(super) fn play_by_link(&mut self) {
        let game = self.state.shown_game();
        self.show(link_session(self.fresh_id(), &game).into());
        self.say(text::link_make_your_move());
        self.cue(Cue::Focus(Spot::Board));
    }

    pub(super) fn open_link(&mut self, game: &Game) {
        let shown = self.state.session();
        if shown.kind == Kind::Link && shown.game() == *game {
            self.state.screen = Screen::Play;
            return;
        }
        // A friend's answer continues the game that was sent, so that the archive holds it once.
        let sent = self.state.shared.recent.iter().find(|session| {
            let known = session.game();
            session.kind == Kind::Link
                && known.start() == game.start()
                && game.moves().starts_with(known.moves())
        });
        let session = match sent.cloned() {
            Some(sent) => self.commit(&sent, link_session(sent.id, game)),
            None => link_session(self.fresh_id(), game).into(),
        };
        self.open_game(session);
    }

    pub(super) fn refuse_link(&mut self, error: &ReadError) {
        let salvage = match error {
            ReadError::Move {
                number: 2..,
                before,
                ..
            } => Some(&before.game),
            _ => None,
        };
        self.state.alert = Some(Alert {
            message: text::link_is_broken(&speech::read_error(error)),
            salvage: salvage.map(|game| link_session(self.fresh_id(), game).into()),
        });
    }

    pub(super) fn open_game(&mut self, session: Rc<Session>) {
        self.say(speech::opened(&session.game()));
        self.show_dialog(None);
        self.state.alert.take_if(|alert| alert.salvage.is_some());
        if session.kind == Kind::Imported {
            // From here it reaches the archive, as a game that is played does.
            Rc::make_mut(&mut self.state.shared.recent).keep(&session);
        }
        if session.id == self.state.tab.game.id {
            self.state.tab.study = None;
            self.state.tab.setup_open = false;
            self.state.screen = Screen::Play;
        } else {
            self.show(session);
        }
        self.cue(Cue::SayStanding);
        self.cue(Cue::Focus(Spot::Board));
    }

    pub(super) fn close_study(&mut self) {
        self.state.tab.study = None;
        if self.state.tab.setup_open {
            self.cue(Cue::Focus(Spot::Setup));
        } else {
            self.say(text::game_restored());
            self.cue(Cue::SayStanding);
            self.cue(Cue::Focus(Spot::Board));
        }
    }

    pub(super) fn show(&mut self, session: Rc<Session>) {
        self.state.tab.received = session.turns().len();
        self.state.tab.study = Some(session);
        self.state.screen = Screen::Play;
        self.show_dialog(None);
        self.state.viewing = None;
    }
}

fn link_session(id: u64, game: &Game) -> Session {
    Session::holding(id, Kind::Link, Setup::two_players(), game)
}
