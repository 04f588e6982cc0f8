//! The analysis board: the best few moves, what a node holds, and the changes to a study.

use gomoku_coach::{Candidate, Prospect};
use gomoku_rules::{Mark, Point};

use super::catalogue::{Text, sentences};
use crate::store::{
    Symbol,
    analysis::{Analysing, Brush, Edit, Search},
};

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
    pub fn analysis_note(self, search: &Search) -> String {
        match (search.best.candidates.len(), search.is_finished) {
            (0, true) => self.game_is_over().into(),
            (0, false) => self.thinking_headline().into(),
            _ => self.analysis_depth(&search.best.depth),
        }
    }

    pub(super) fn best_moves(self, search: &Search) -> String {
        let moves = search.best.candidates.iter().map(|candidate| {
            let (prospect, line) = self.candidate(candidate);
            self.best_move(&candidate.point, &prospect, &line)
        });
        sentences(moves.chain([self.analysis_note(search)]))
    }

    /// The note, the marks and the next moves. Unless asked, a move with no rival is no news.
    pub(super) fn node(self, analysing: &Analysing, is_asked: bool) -> String {
        let (tree, next) = (&analysing.study.tree, analysing.next_moves());
        let note = Some(tree.note(analysing.node)).filter(|it| !it.is_empty());
        let next = match (next.len(), is_asked) {
            (0, true) => self.line_ends().into(),
            (0 | 1, false) => String::new(),
            _ => self.next_moves(&self.listed(next)),
        };
        let note = note.map(|note| self.note_is(&note));
        sentences([
            self.marks(tree.marks(analysing.node)),
            next,
            note.unwrap_or_default(),
        ])
    }

    pub fn marks(self, marks: &[(Point, Mark)]) -> String {
        sentences(
            marks
                .iter()
                .map(|(point, mark)| self.marked(point, &self.mark(mark))),
        )
    }

    pub(super) fn brush_taken(self, brush: Brush) -> String {
        match brush {
            Brush::Stone(color) => self.setting_up_stones(&self.stone_color(&color)),
            Brush::Symbol(_) | Brush::Letter => self.marking_points().into(),
        }
    }

    pub(super) fn edited(self, edit: &Edit) -> String {
        String::from(match edit {
            Edit::Put(point, Some(color)) => return self.placed(&self.side(color), point),
            Edit::Put(point, None) => return self.removed(point),
            Edit::Turn(color) => return self.sentence(&self.to_move(&self.side(color))),
            Edit::Rules(rules) => return self.rules_summary(rules),
            Edit::Mark(point, Some(mark)) | Edit::OnlyMark(point, mark) => {
                return self.marked(point, &self.mark(mark));
            }
            Edit::Mark(point, None) => return self.unmarked(point),
            Edit::Pass => return self.sentence(&self.pass()),
            Edit::Clear => self.board_cleared(),
            Edit::Extend(_) => self.line_kept(),
            Edit::Promote => self.made_main_line(),
            Edit::Delete => self.branch_deleted(),
            Edit::Note(_) => self.note_saved(),
            Edit::Title(_) => self.title_saved(),
            Edit::Rotate => self.rotated(),
            Edit::Mirror => self.mirrored(),
        })
    }

    fn mark(self, mark: &Mark) -> String {
        match mark {
            Mark::Label(label) => self.mark_label(label),
            shape => Symbol::of(shape)
                .map(|it| self.mark_symbol(&it))
                .unwrap_or_default(),
        }
    }
}
