//! The coach's answers as they are spoken. `explain` has worded their parts, in the worker.

use gomoku_coach::Standing;
use gomoku_rules::Color;

use super::{events, names, sentences};
use crate::{
    store::{Lines, Remark, State},
    text,
};

pub fn remark(remark: &Remark) -> String {
    sentences([remark.words.clone(), remark.small_print.clone()])
}

/// The task of Try again.
pub fn challenge(state: &State) -> String {
    let game = state.shown_game();
    let task = text::find_better(&names::side(game.position().turn()));
    sentences([task].into_iter().chain(events::last_move(&game)))
}

pub fn best_moves(lines: &Lines) -> String {
    let moves = lines.moves.iter();
    let moves = moves.map(|(point, prospect, line)| text::best_move(point, prospect, line));
    match lines.round {
        0 => text::thinking().to_owned(),
        _ => sentences(moves.chain([lines.note.clone()])),
    }
}

pub(super) fn standing(standing: Standing) -> String {
    let ahead = |color, chance: u8| text::standing_opinion(&names::side(color), &chance);
    match standing {
        Standing::Won(color) => text::standing_proved(&names::side(color)),
        Standing::Opinion(chance @ 50..) => ahead(Color::Black, chance),
        Standing::Opinion(chance) => ahead(Color::White, 100 - chance),
        Standing::Drawn => text::sentence(&text::result(&"draw")),
    }
}
