//! Puts the game into sentences. The words themselves come from the catalogue.

mod coaching;
mod events;
mod names;
mod puzzles;
mod queries;
mod records;
mod standing;
mod utterance;

pub use coaching::{best_moves, challenge, remark};
pub use events::{new_game, opened, refusal, step, stepped_to, taken_back, turn, wait};
pub use names::{
    level_name, opponent, point_label, rules_name, rules_summary, spell_letters, stones,
};
pub use puzzles::{motif_hint, puzzle, puzzle_terms, task, task_details, task_title};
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

pub fn sentences(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().filter(|item| !item.is_empty()).collect();
    items.join(" ").replace("。 ", "。")
}
