//! A puzzle and its task.

use gomoku_coach::{Aim, Puzzle};
use gomoku_engine::Means;
use gomoku_rules::Color;

use super::{events, names, queries, sentences};
use crate::{
    store::{Exercise, Source},
    text,
};

/// All that a glance gives. The position comes before the task, which is then still in mind.
pub fn puzzle(exercise: &Exercise) -> String {
    let game = exercise.game();
    let stones =
        [Color::Black, Color::White].map(|color| queries::stones(game.position().board(), color));
    let about = [text::sentence(&puzzle_terms(exercise))]
        .into_iter()
        .chain(lesson(exercise));
    let position = stones.into_iter().chain(events::last_move(&game));
    sentences(about.chain(position).chain([task(&exercise.puzzle)]))
}

/// "Renju · Daily puzzle"
pub fn puzzle_terms(exercise: &Exercise) -> String {
    let source = match exercise.source {
        Source::Lesson(lesson) => text::lesson_title(&lesson.id),
        Source::Daily(_) => text::daily_puzzle().to_owned(),
        Source::Again => text::puzzle_again().to_owned(),
        Source::Own => text::puzzle_own().to_owned(),
        Source::Set | Source::Link => text::puzzle().to_owned(),
    };
    let rules = names::rules_name(exercise.puzzle.game.start().rules());
    text::side_by_side(&rules, &source)
}

/// "Win by fours in 4 moves"
pub fn task_title(puzzle: &Puzzle) -> String {
    let opponent = names::side(!puzzle.game.position().turn());
    match (puzzle.task.aim, puzzle.task.means) {
        (Aim::Win, Means::Fours) => text::task_fours(&puzzle.task.moves),
        (Aim::Win, Means::Threats) => text::task_threats(&puzzle.task.moves),
        (Aim::Stop, _) => text::task_stop(&opponent),
    }
}

/// The lesson, or else what exactly counts as doing the task.
pub fn task_details(exercise: &Exercise) -> String {
    lesson(exercise).unwrap_or_else(|| task_rule(&exercise.puzzle))
}

/// The whole task, with whose move it is.
pub fn task(puzzle: &Puzzle) -> String {
    let turn = text::to_move(&names::side(puzzle.game.position().turn()));
    let parts = [turn, task_title(puzzle)].map(|part| text::sentence(&part));
    let rule = (puzzle.task.aim == Aim::Stop && puzzle.task.moves > 3).then(|| task_rule(puzzle));
    sentences(parts.into_iter().chain(rule))
}

pub fn motif_hint(puzzle: &Puzzle) -> String {
    let motif = text::motif(&puzzle.motif);
    match puzzle.task.aim {
        Aim::Win => text::puzzle_hint_win(&motif),
        Aim::Stop => text::puzzle_hint_stop(&names::side(!puzzle.game.position().turn()), &motif),
    }
}

fn task_rule(puzzle: &Puzzle) -> String {
    let (task, opponent) = (puzzle.task, names::side(!puzzle.game.position().turn()));
    let by_fours = task.means == Means::Fours;
    match task.aim {
        Aim::Win => text::task_win_rule(&by_fours),
        Aim::Stop => text::task_stop_rule(&by_fours, &opponent, &task.moves),
    }
}

fn lesson(exercise: &Exercise) -> Option<String> {
    match exercise.source {
        Source::Lesson(lesson) => Some(text::lesson_text(&lesson.id)),
        _ => None,
    }
}
