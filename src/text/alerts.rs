//! What went wrong.

use gomoku_records::{Fault, MAX_BYTES, MAX_GAMES, MAX_NODES, ReadError};
use gomoku_rules::Outcome;

use super::catalogue::Text;
use crate::store::{Alert, Part};

impl Text {
    pub fn failure(self, part: Part) -> &'static str {
        match part {
            Part::Engine => self.engine_failed(),
            Part::Net => self.net_failed(),
            Part::Archive => self.archive_failed(),
            Part::Language => self.language_failed(),
            Part::Puzzles => self.puzzles_failed(),
            Part::Screens => self.screen_failed(),
        }
    }

    pub fn alert(self, alert: &Alert) -> String {
        match alert {
            Alert::NotSaving => self.not_saving().into(),
            Alert::NoArchive => self.games_unavailable().into(),
            Alert::SetAside => self.data_set_aside().into(),
            Alert::NoSuchPuzzle => self.no_such_puzzle().into(),
            Alert::BrokenLink(error) => self.link_is_broken(&self.read_error(error)),
            Alert::BadRecord(error) => self.read_error(error),
            Alert::LinesCut(count, moves, fault) => {
                let moves = if moves.is_empty() {
                    self.tree_start()
                } else {
                    moves
                };
                self.lines_cut(count, &moves, &self.fault(fault))
            }
            Alert::LibNeedsEmptyBoard => self.lib_needs_empty_board().into(),
            Alert::UnreadableFile => self.file_is_unreadable().into(),
            Alert::UnreadableGame => self.game_is_unreadable().into(),
            Alert::NewerBackup => self.backup_is_newer().into(),
            Alert::DamagedBackup(line, column) => self.backup_is_damaged(line, column),
            Alert::DamagedGame(number) => self.backup_game_is_damaged(number),
            Alert::NeedsSgf => self.needs_sgf().into(),
        }
    }

    fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::TooLarge => self.read_too_large(&(MAX_BYTES >> 20), &MAX_GAMES, &MAX_NODES),
            ReadError::NoGame => self.read_no_game().into(),
            ReadError::BoardSize { columns, rows } => self.read_board_size(columns, rows),
            ReadError::Rules(name) => self.read_rules(name),
            ReadError::Setup(fault) => self.read_setup(&self.fault(fault)),
            ReadError::Move {
                number,
                fault,
                before,
            } => match before.game.outcome() {
                Some(Outcome::Foul(_)) => self.read_move_after_foul(number),
                _ => self.read_move(number, &self.fault(fault)),
            },
        }
    }

    fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Unreadable(words) => self.fault_unreadable(words),
            Fault::OffBoard(name) => self.fault_off_board(name),
            Fault::Taken(point) => self.fault_taken(point),
            Fault::GameOver(point) => self.fault_game_over(point),
            Fault::OutOfTurn(point) => self.fault_out_of_turn(point),
            Fault::Edited => self.fault_edited().into(),
            Fault::CutShort => self.fault_cut_short().into(),
        }
    }
}
