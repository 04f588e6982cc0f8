//! What becomes of a move in a puzzle.

use gomoku_coach::{Aim, Puzzle, Ruling};
use gomoku_engine::Means;
use gomoku_rules::Point;

use super::wins;
use crate::{
    store::{Advice, Grade, Remark},
    text,
};

/// `point` is the move that was judged.
pub fn grade(puzzle: &Puzzle, point: Point, ruling: Ruling) -> Advice {
    let player = puzzle.game.position().turn();
    let (task, opponent) = (puzzle.task, text::side(&!player));
    let (grade, words, rest) = match ruling {
        Ruling::Solved => {
            let words = text::puzzle_solved(&(task.aim == Aim::Win), &point);
            (Grade::Right, words, Vec::new())
        }
        Ruling::Continues(line) => {
            let words = text::puzzle_continues(&point, &opponent, &line[0]);
            (Grade::Right, words, line)
        }
        Ruling::NoThreat => {
            let words = text::puzzle_no_threat(&(task.means == Means::Fours), &point);
            (Grade::Wrong, words, Vec::new())
        }
        Ruling::Defended(reply) => (
            Grade::Wrong,
            text::try_lets_go(&point, &opponent, &reply),
            vec![reply],
        ),
        Ruling::Loses(win) => (
            Grade::Wrong,
            text::try_loses(&point, &wins::how(&win, !player)),
            win.line,
        ),
        Ruling::Delays(block) => (
            Grade::Wrong,
            text::puzzle_delays(&point, &opponent, &block),
            vec![block],
        ),
        Ruling::Slower => (Grade::Excused, text::puzzle_slower(&point), Vec::new()),
        Ruling::Undecided => (Grade::Excused, text::puzzle_undecided(&point), Vec::new()),
    };
    let line = match grade {
        Grade::Right => rest,
        Grade::Wrong => [vec![point], rest].concat(),
        Grade::Excused => Vec::new(),
    };
    let small_print = if line.len() > 2 {
        wins::line(&line, player)
    } else {
        String::new()
    };
    Advice::Graded(
        grade,
        Remark {
            words,
            small_print,
            line,
            ..Remark::default()
        },
    )
}
