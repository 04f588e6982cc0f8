//! Puts the game into sentences. The words themselves come from the catalogue.

mod events;
mod names;
mod queries;
mod records;
mod standing;
mod utterance;

pub use events::{new_game, opened, refusal, stepped_to, taken_back, turn, wait};
pub use names::{level_name, opponent, point_label, rules_name, rules_summary, spell_letters};
pub use queries::{Query, answer, diagram};
pub use records::{players, read_error};
pub use standing::{headline, instruction, link_task, standing};
pub use utterance::Utterance;

use crate::text;

/// Joins items as a sentence lists them.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let joined = items
        .into_iter()
        .reduce(|so_far, next| text::list(&so_far, &next));
    joined.unwrap_or_default()
}

fn sentences(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(" ")
}
