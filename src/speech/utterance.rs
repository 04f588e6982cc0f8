//! Gathers cues into one announcement, so that a move and a fast reply are heard as one message.

use super::{names, sentences, standing};
use crate::store::{Cue, State, Verbosity, Verdict};

#[derive(Debug, Default)]
pub struct Utterance {
    parts: Vec<String>,
    with_standing: bool,
}

impl Utterance {
    pub fn hear(&mut self, cue: &Cue) {
        match cue {
            Cue::Say(words) => self.parts.push(words.clone()),
            Cue::SayStanding => self.with_standing = true,
            _ => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && !self.with_standing
    }

    /// Whether the computer's reply belongs in this announcement, if it comes soon.
    pub fn awaits_reply(&self, state: &State) -> bool {
        self.with_standing && state.is_thinking()
    }

    /// Empties it into the words to speak.
    pub fn take(&mut self, state: &State) -> String {
        let Self {
            mut parts,
            with_standing,
        } = std::mem::take(self);
        let session = state.session();
        let is_routine = session.verdict() == Verdict::Open && !session.stage().is_opening();
        let is_brief = state.settings().verbosity == Verbosity::Brief;
        if with_standing && !(is_brief && is_routine && !parts.is_empty()) {
            parts.push(standing(state));
        }
        let words = sentences(parts);
        if state.settings().spell_letters {
            names::spell_letters(&words)
        } else {
            words
        }
    }
}
