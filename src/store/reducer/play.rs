//! Taking turns, and taking them back.

use gomoku_rules::{Illegal, Point};

use super::Change;
use crate::{
    speech,
    store::{Coach, Cue, Refusal, Reply, Session, Sound, Spot, Turn, Verdict},
    text,
};

impl Change {
    /// A person's turn.
    pub(super) fn play(&mut self, turn: Turn) {
        if self.state.is_training() {
            return self.play_in_puzzle(turn);
        }
        let starts_game = self.state.is_setting_up();
        if let Turn::Stone(point) = turn {
            self.state.cursor = point;
            self.state.pending = None;
            if self.paint(point) || self.try_point(point) {
                return;
            } else if starts_game {
                self.start(self.state.shared.prefs.choices);
            } else if !self.state.is_live() {
                if let Err(why) = self.state.shown_game().play(point) {
                    return self.refuse(turn, Refusal::Illegal(why));
                }
                self.branch(None);
            }
        } else if starts_game || !self.state.is_live() {
            return self.say(text::nothing_to_choose());
        }

        let session = self.state.session();
        if session.awaits_computer() {
            if !starts_game {
                self.say(speech::wait(&self.state));
            }
        } else if let Err(why) = self.take(turn) {
            self.refuse(turn, why);
        } else {
            self.cue(Cue::Buzz);
            if turn.point().is_none() {
                self.cue(Cue::Focus(Spot::Board));
            }
            if self.state.tab.study.is_none() && !starts_game {
                self.state.tab.previous = None;
            }
        }
    }

    pub(super) fn tap(&mut self, point: Point) {
        let is_playable =
            self.state.stone_in_hand().is_some() && self.state.shown_game().play(point).is_ok();
        let is_confirmed = !self.state.settings().confirm_taps || self.state.pending == Some(point);
        if is_playable && !is_confirmed {
            (self.state.cursor, self.state.pending) = (point, Some(point));
            self.say(text::tap_again(&point));
        } else {
            self.play(Turn::Stone(point));
        }
    }

    /// The computer's turns, which pass the same rules as a person's.
    pub(super) fn reply(&mut self, reply: &Reply) {
        if reply.ticket != self.state.ticket || !self.state.is_thinking() {
            return;
        }
        let mut trial = Session::clone(self.state.session());
        let mut turns = reply.turns.iter();
        let is_valid = turns.all(|&turn| trial.awaits_computer() && trial.take(turn).is_ok());
        if is_valid && !reply.turns.is_empty() {
            reply.turns.iter().for_each(|&turn| _ = self.take(turn));
        } else {
            self.state.engine_failed = true;
        }
    }

    pub(super) fn retry(&mut self) {
        self.state.engine_failed = false;
        self.cue(Cue::Focus(Spot::Board));
    }

    pub(super) fn undo(&mut self) {
        if self.state.coaching.attempt.is_some() {
            // The try is what is taken back, not the game under review.
            return self.coach(Coach::TryAgain);
        }
        if !self.state.can_undo() {
            return self.say(text::nothing_to_undo());
        }
        self.state.viewing = None;
        let before = self.state.session().clone();
        if before.is_begun() {
            let mut session = Session::clone(&before);
            session.undo();
            self.say(speech::taken_back(&before, session.turns().len()));
            self.update(session);
            self.cue(Cue::SayStanding);
        } else if let Some(previous) = self.state.tab.previous.take() {
            self.restore(previous);
        }
    }

    pub(super) fn redo(&mut self) {
        if !self.state.can_redo() {
            return self.say(text::nothing_to_redo());
        }
        self.state.viewing = None;
        let mut session = Session::clone(self.state.session());
        let first = session.turns().len();
        session.redo();
        self.update(session);
        self.announce_turns(first);
    }

    fn take(&mut self, turn: Turn) -> Result<(), Refusal> {
        let mut session = Session::clone(self.state.session());
        let first = session.turns().len();
        session.take(turn)?;
        session.assisted |= self.state.settings().show_threats;
        self.update(session);
        self.announce_turns(first);
        Ok(())
    }

    fn announce_turns(&mut self, first: usize) {
        let session = self.state.session().clone();
        for index in first..session.turns().len() {
            self.say(speech::turn(&session, index, self.state.settings()));
        }
        self.cue(Cue::SayStanding);
        self.cue(Cue::Play(Sound::Stone));
        match session.verdict() {
            Verdict::Open => {}
            Verdict::Loss => self.cue(Cue::Play(Sound::Loss)),
            Verdict::Draw => self.cue(Cue::Play(Sound::Draw)),
            Verdict::Win | Verdict::Black | Verdict::White => self.cue(Cue::Play(Sound::Win)),
        }
    }

    pub(super) fn refuse(&mut self, turn: Turn, why: Refusal) {
        self.say(speech::refusal(turn, &why));
        self.state.pending = None;
        self.state.foul = match why {
            Refusal::Illegal(Illegal::Forbidden(foul)) => Some(foul),
            _ => None,
        };
    }
}
