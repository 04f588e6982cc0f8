//! Gathers events into one announcement, so that a move and a fast reply are heard as one message.

use super::catalogue::{Text, sentences};
use crate::store::{Event, Notice, State, profile::Verbosity};

#[derive(Debug, Default)]
pub struct Utterance {
    parts: Vec<String>,
    /// How the game stands is said last, and as it is by then.
    with_standing: bool,
}

impl Utterance {
    pub fn hear(&mut self, event: &Event, state: &State, text: Text) {
        match event {
            Event::Standing => self.with_standing = true,
            Event::Notice(Notice::HintAwaited) => {}
            _ => self
                .parts
                .extend(Some(text.event(event, state)).filter(|it| !it.is_empty())),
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
    pub fn take(&mut self, state: &State, text: Text) -> String {
        let (mut parts, settings) = (std::mem::take(&mut self.parts), state.settings());
        let session = state.activity.session();
        let is_routine = session.is_none_or(|it| it.ending().is_none() && it.opening().is_free());
        let is_brief = settings.verbosity == Verbosity::Brief && is_routine && !parts.is_empty();
        if std::mem::take(&mut self.with_standing) && !is_brief {
            parts.push(text.standing(state));
        }
        match settings.spell_letters {
            true => text.spell_letters(&sentences(parts)),
            false => sentences(parts),
        }
    }
}
