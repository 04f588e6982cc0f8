//! What a record says, and why one cannot be read.

use gomoku_records::{Fault, MAX_BYTES, MAX_GAMES, ReadError};
use gomoku_rules::Outcome;

use crate::{store::Header, text};

/// "Ada against Bo", if the record names either.
pub fn players(header: &Header) -> Option<String> {
    let (black, white) = (header.black.as_deref(), header.white.as_deref());
    let name = |name: Option<&str>| name.unwrap_or(text::unknown_player()).to_owned();
    black
        .or(white)
        .map(|_| text::players(&name(black), &name(white)))
}

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::TooLarge => text::read_too_large(&(MAX_BYTES >> 20), &MAX_GAMES),
        ReadError::NoGame => text::read_no_game().to_owned(),
        ReadError::BoardSize { columns, rows } => text::read_board_size(columns, rows),
        ReadError::Rules(name) => text::read_rules(name),
        ReadError::Setup(why) => text::read_setup(&fault(why)),
        ReadError::Move {
            number,
            fault: why,
            before,
        } => match before.game.outcome() {
            Some(Outcome::Foul(_)) => text::read_move_after_foul(number),
            _ => text::read_move(number, &fault(why)),
        },
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Unreadable(words) => text::fault_unreadable(words),
        Fault::OffBoard(name) => text::fault_off_board(name),
        Fault::Taken(point) => text::fault_taken(point),
        Fault::GameOver(point) => text::fault_game_over(point),
        Fault::OutOfTurn(point) => text::fault_out_of_turn(point),
        Fault::Edited => text::fault_edited().to_owned(),
        Fault::CutShort => text::fault_cut_short().to_owned(),
    }
}
