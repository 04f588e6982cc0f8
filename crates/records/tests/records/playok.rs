use gomoku_records::{ReadError, Verdict};
use gomoku_rules::{Color, RuleSet};

use crate::{assert_stops, games, names, only, record, unreadable};

const TAGS: &str = "[Event \"?\"]\n[Date \"2024.05.01\"]\n[Black \"b12\"]\n[White \"d4\"]\n[GameType \"61,15\"]\n\n";

#[test]
fn tags_and_swap_markers_are_not_moves() {
    let text = format!("{TAGS}1. h8 i9 2. g6 white\n3. -- j7 1-0");
    assert_eq!(games(&text), ["h8i9g6j7"]);
    let record = record(&text);
    assert_eq!(names(&record), [Some("b12"), Some("d4")]);
    assert_eq!(
        (record.date.as_deref(), record.comment),
        (Some("2024-05-01"), None)
    );
    assert_eq!(record.declared, Some(Verdict::Win(Color::Black)));
    assert_eq!(record.game.start().rules(), RuleSet::Standard);
}

#[test]
fn names_and_result_follow_a_swap() {
    let record = record(format!("{TAGS}1. h8 i9 2. g6 black 3. j7 f10 1-0"));
    assert_eq!(names(&record), [Some("d4"), Some("b12")]);
    assert_eq!(record.declared, Some(Verdict::Win(Color::White)));
}

#[test]
fn each_run_of_tags_starts_a_game() {
    let one_line = TAGS.replace('\n', " ");
    let text = format!("{TAGS}1. h8 h8 0-1\n\n{TAGS}{TAGS}1. a1 *\n{one_line}1. b2 c3 1-0");
    assert_eq!(
        games(text),
        ["move 2: H8 is already taken", "", "a1", "b2c3"]
    );
}

#[test]
fn other_boards_and_games_are_refused() {
    let (columns, rows) = (19, 19);
    assert_eq!(
        only("[GameType \"61,19\"]\n1. j10"),
        Err(ReadError::BoardSize { columns, rows })
    );
    assert_eq!(
        only("[GameType \"7\"]\n1. f5 d6"),
        Err(ReadError::Rules("GameType 7".to_owned()))
    );
    assert_stops(
        "[Event \"Chess\"]\n1. e4 e5 2. Nf3",
        "e4e5",
        unreadable("Nf3"),
    );
}
