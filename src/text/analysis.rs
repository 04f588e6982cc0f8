//! The analysis board: the best few moves, and stones that are set up.

use gomoku_coach::{Candidate, Prospect};

use super::catalogue::{Text, sentences};
use crate::store::{Edit, study::Analysing};

/// More than this would not fit beside the board, nor stay in a listener's mind.
const LONGEST_LINE: usize = 8;

impl Text {
    /// What a move promises, and what may follow.
    pub fn candidate(self, candidate: &Candidate) -> (String, String) {
        let prospect = match candidate.prospect {
            Prospect::WinsIn(moves) => self.wins_in(&moves),
            Prospect::Chance(chance) => self.chance(&chance),
            Prospect::LosesIn(moves) => self.loses_in(&moves),
        };
        let line = self.listed(candidate.line.iter().skip(1).take(LONGEST_LINE));
        let line = (!line.is_empty()).then(|| self.then_line(&line));
        (prospect, line.unwrap_or_default())
    }

    /// How far the search has come.
    pub fn analysis_note(self, analysing: &Analysing) -> String {
        match (analysing.best.candidates.len(), analysing.is_finished) {
            (0, true) => self.game_is_over().into(),
            (0, false) => self.thinking_headline().into(),
            _ => self.analysis_depth(&analysing.best.depth),
        }
    }

    pub(super) fn best_moves(self, analysing: &Analysing) -> String {
        let moves = analysing.best.candidates.iter().map(|candidate| {
            let (prospect, line) = self.candidate(candidate);
            self.best_move(&candidate.point, &prospect, &line)
        });
        sentences(moves.chain([self.analysis_note(analysing)]))
    }

    pub(super) fn edited(self, edit: Edit) -> String {
        match edit {
            Edit::Brush(Some(color)) => self.setting_up_stones(&self.stone_color(&color)),
            Edit::Brush(None) => String::new(),
            Edit::Put(point, Some(color)) => self.placed(&self.side(&color), &point),
            Edit::Put(point, None) => self.removed(&point),
            Edit::Turn(color) => self.sentence(&self.to_move(&self.side(&color))),
            Edit::Rules(rules) => self.rules_summary(&rules),
            Edit::Clear => self.board_cleared().into(),
        }
    }
}
