//! Every word that a player sees or hears. Each file gives [`Text`] the sentences of one topic.

mod alerts;
mod analysis;
mod catalogue;
mod clocks;
mod coaching;
mod events;
mod games;
mod hints;
mod language;
mod names;
mod online;
mod openings;
mod puzzles;
mod queries;
mod review;
mod standing;
mod steps;
mod turns;
mod utterance;
mod wins;

pub use catalogue::{Text, sentences};
pub use coaching::Coaching;
pub use review::Remark;
pub use utterance::Utterance;
