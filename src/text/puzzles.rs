//! A puzzle, its task, and what becomes of a move in it.

use gomoku_coach::{Aim, Puzzle, Ruling};
use gomoku_engine::Means;
use gomoku_rules::{Color, Point};

use super::catalogue::{Text, sentences};
use crate::store::puzzle::{Exercise, Source};

impl Text {
    /// All that a glance gives. The position comes before the task, which is then still in mind.
    pub(super) fn whole_puzzle(self, exercise: &Exercise) -> String {
        let game = exercise.game();
        let mut parts = vec![self.sentence(&self.puzzle_terms(exercise))];
        parts.extend(self.lesson_of(exercise));
        parts.extend([Color::Black, Color::White].map(|it| self.all_stones(game.position(), it)));
        parts.extend(self.last_move_of(&game));
        parts.push(self.task(&exercise.puzzle));
        sentences(parts)
    }

    /// "Renju · Daily puzzle"
    pub fn puzzle_terms(self, exercise: &Exercise) -> String {
        let source = match exercise.source {
            Source::Lesson(lesson) => self.lesson_title(&lesson.id),
            Source::Daily(_) => self.daily_puzzle().into(),
            Source::Again => self.puzzle_again().into(),
            Source::Own => self.puzzle_own().into(),
            Source::Set | Source::Link => self.puzzle().into(),
        };
        self.dotted([
            self.rules_name(&exercise.puzzle.game.start().rules()),
            source,
        ])
    }

    /// "Win by fours in 4 moves"
    pub fn task_title(self, puzzle: &Puzzle) -> String {
        match (puzzle.task.aim, puzzle.task.means) {
            (Aim::Win, Means::Fours) => self.task_fours(&puzzle.task.moves),
            (Aim::Win, Means::Threats) => self.task_threats(&puzzle.task.moves),
            (Aim::Stop, _) => self.task_stop(&self.other_side(puzzle)),
        }
    }

    /// The lesson, or else what exactly counts as doing the task.
    pub fn task_details(self, exercise: &Exercise) -> String {
        self.lesson_of(exercise)
            .unwrap_or_else(|| self.task_rule(&exercise.puzzle))
    }

    /// The whole task, with whose move it is.
    pub(super) fn task(self, puzzle: &Puzzle) -> String {
        let turn = self.to_move(&self.side(&puzzle.game.position().turn()));
        let parts = [turn, self.task_title(puzzle)].map(|part| self.sentence(&part));
        let is_deep = puzzle.task.aim == Aim::Stop && puzzle.task.moves > 3;
        sentences(
            parts
                .into_iter()
                .chain(is_deep.then(|| self.task_rule(puzzle))),
        )
    }

    pub(super) fn motif_hint(self, puzzle: &Puzzle) -> String {
        let motif = self.motif(&puzzle.motif);
        self.hint_first_step(&match puzzle.task.aim {
            Aim::Win => self.puzzle_hint_win(&motif),
            Aim::Stop => self.puzzle_hint_stop(&self.other_side(puzzle), &motif),
        })
    }

    pub(super) fn ruling(self, puzzle: &Puzzle, point: Point, ruling: &Ruling) -> String {
        let (player, opponent) = (puzzle.game.position().turn(), self.other_side(puzzle));
        match ruling {
            Ruling::Solved => self.puzzle_solved(&(puzzle.task.aim == Aim::Win), &point),
            Ruling::Continues(line) => self.puzzle_continues(&point, &opponent, &line[0]),
            Ruling::NoThreat => self.puzzle_no_threat(&(puzzle.task.means == Means::Fours), &point),
            Ruling::Defended(reply) => self.try_lets_go(&point, &opponent, reply),
            Ruling::Loses(win) => self.try_loses(&point, &self.how_it_wins(win, !player)),
            Ruling::Delays(block) => self.puzzle_delays(&point, &opponent, block),
            Ruling::Slower => self.puzzle_slower(&point),
            Ruling::Undecided => self.puzzle_undecided(&point),
        }
    }

    fn task_rule(self, puzzle: &Puzzle) -> String {
        let by_fours = puzzle.task.means == Means::Fours;
        match puzzle.task.aim {
            Aim::Win => self.task_win_rule(&by_fours),
            Aim::Stop => {
                self.task_stop_rule(&by_fours, &self.other_side(puzzle), &puzzle.task.moves)
            }
        }
    }

    fn lesson_of(self, exercise: &Exercise) -> Option<String> {
        match exercise.source {
            Source::Lesson(lesson) => Some(self.lesson_text(&lesson.id)),
            _ => None,
        }
    }

    fn other_side(self, puzzle: &Puzzle) -> String {
        self.side(&!puzzle.game.position().turn())
    }
}
