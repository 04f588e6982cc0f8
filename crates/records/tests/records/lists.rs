use gomoku_records::{Fault, ReadError, Verdict};
use gomoku_rules::{Color, RuleSet};

use crate::{
    BLACK_WINS, DOUBLE_THREE, assert_stops, games, only, point, read_as, record, unreadable,
};

#[test]
fn one_game_however_it_is_typed() {
    for text in [
        "h8i9g6j10",
        "H8, I9, G6, J10.",
        "h8_i9_g6_j10",
        "h8-i9 -- g6;j10",
        "1. h8 i9 2. g6 j10",
        "1.h8 2.i9 3.g6 4.j10",
        "1 h8 i9\n2 g6 j10",
        "1) h8\n2) i9\n3) g6\n4) j10\n",
        "1. h8\n1... i9\n2. g6\n2... j10",
        "1\nh8 i9\n2\ng6 j10",
        "1.\nh8 i9\n2.\ng6 j10",
        "h8\r\n\r\ni9\r\n\r\ng6\r\n\r\nj10",
        "h8i9\rg6j10\r",
        "h8i9g6\nj10",
        "h8! i9?! g6\u{A0}j10",
        "[\"h8\", \"i9\", \"g6\", \"j10\"]",
        "１．Ｈ８、Ｉ９　２．Ｇ６，Ｊ１０。",
        "Moves: h8 i9 g6 j10",
        "棋谱：h8 i9 g6 j10",
        "1. h8 i9 2. g6 white 3. -- j10",
        "h8 i9 g6 j10\nWhite had to leave.\n2024-05-01",
    ] {
        assert_eq!(games(text), ["h8i9g6j10"], "{text:?}");
    }
}

#[test]
fn a_title_is_kept_as_the_comment_and_never_as_moves() {
    for title in [
        "Club night",
        "ab12 vs c3po",
        "B12 vs C3",
        "c3po",
        "Round 3, board B2",
        "Opening D4",
        "A1 club championship",
        "Game 2",
        "Game #2",
        "No. 2",
        "vs AI",
        "15x15",
        "2024-05-01",
        "Black: ab12\nWhite: b12",
        "W: First\nB: Second",
        "Notes\n-----",
        "对局",
        "https://example.com/games/a1",
    ] {
        let text = format!("{title}\nh8 i9 g6");
        assert_eq!(games(&text), ["h8i9g6"], "{title}");
        assert_eq!(record(&text).comment.as_deref(), Some(title));
    }
}

#[test]
fn the_first_bad_move_is_named_and_never_skipped() {
    let off_board = |text: &str| Fault::OffBoard(text.to_owned());
    for (text, after, fault) in [
        ("h8 i9 g6 i9 j7 zz", "h8i9g6", Fault::Taken(point("i9"))),
        ("h8 i9 g6\ni9 j7", "h8i9g6", Fault::Taken(point("i9"))),
        ("h8 i9 g6\nh8 \n", "h8i9g6", Fault::Taken(point("h8"))),
        ("h8i9\ng6i9", "h8i9g6", Fault::Taken(point("i9"))),
        ("h8 i16 g6", "h8", off_board("I16")),
        ("h8i9p3", "h8i9", off_board("P3")),
        ("h8i9xg6", "h8i9", unreadable("xg6")),
        ("h8 i9 10 j7", "h8i9", unreadable("10")),
        ("8, i9, g6", "", unreadable("8")),
        ("8\ni9\ng6", "", unreadable("8")),
        ("h8 ? g6", "h8", unreadable("?")),
        ("hh i9\ng6 j7", "", unreadable("hh")),
        ("ж8\ni9\ng6", "", unreadable("ж8")),
        ("h88888\ni9\ng6", "", off_board("H88888")),
        ("h8 is best\ni9 g6", "h8", unreadable("is")),
        ("h8\ni9\ngg", "h8i9", unreadable("gg")),
        ("h8\ni9\ng 6", "h8i9", unreadable("g")),
        (
            "h8 i9\nforgot this one\nj7",
            "h8i9",
            unreadable("forgot this one"),
        ),
        ("h8 i9\ng6 and then resigned", "h8i9g6", unreadable("and")),
        ("h8 i9\nand then came g6", "h8i9", unreadable("and")),
        ("xh8i9\ng6j7", "", unreadable("xh8i9")),
        ("h8i9f1\n0k11", "h8i9f1", unreadable("0k11")),
        ("h8 i9 1-0 g6", "h8i9", unreadable("1-0")),
        ("Black: h8 i8 j8\nWhite: h9 i9 j9", "", unreadable("Black")),
    ] {
        assert_stops(text, after, fault);
    }
    assert_stops(
        &format!("{BLACK_WINS}a1"),
        BLACK_WINS,
        Fault::GameOver(point("a1")),
    );
}

#[test]
fn several_games_are_told_apart() {
    for text in [
        "h8i9g6\nh8h9j10i7\n",
        "h8 i9 g6\nh8 h9 j10 i7",
        "Game 1: h8 i9 g6\nGame 2: h8 h9 j10 i7",
        "1. h8 i9\n2. g6\n1. h8 h9\n2. j10 i7",
        "First game\nh8 i9\ng6\nSecond game\nh8 h9\nj10 i7",
        "h8 i9\ng6\n\nh8 h9\nj10 i7",
        "h8 i9\ng6\n1-0\nh8 h9\nj10 i7\n0-1",
        "h8i9\ng6\n\nh8h9j10\ni7",
        "1. h8i9g6\n2. h8h9j10i7",
        "#moves=h8i9g6\nh8 h9\nj10 i7",
    ] {
        assert_eq!(games(text), ["h8i9g6", "h8h9j10i7"], "{text:?}");
    }
    assert_eq!(games("j8i9l8\nk10j8"), ["j8i9l8", "k10j8"]);
    assert_eq!(games("a1b2c3 1-0\nd4e5 0-1"), ["a1b2c3", "d4e5"]);
    assert_eq!(games("j8 i9 l8 k9\nk9 j8 i9 l8"), ["j8i9l8k9", "k9j8i9l8"]);
    assert_eq!(games("h8\n-\ni9"), ["h8", "", "i9"]);
    assert_eq!(games(format!("{BLACK_WINS}\na1b2")), [BLACK_WINS, "a1b2"]);
}

#[test]
fn a_bad_line_costs_no_other_game() {
    let expected = ["h8i9g6", "move 2: H8 is already taken", "h8h9"];
    assert_eq!(games("h8i9g6\nh8h8\nh8h9"), expected);
}

#[test]
fn a_score_is_the_declared_result_unless_the_board_has_decided() {
    assert_eq!(
        record("h8 i9 0-1").declared,
        Some(Verdict::Win(Color::White))
    );
    assert_eq!(record("h8 i9\n1/2-1/2").declared, Some(Verdict::Draw));
    let won = record(format!("{BLACK_WINS} 0-1"));
    assert_eq!(
        (won.declared, won.verdict()),
        (None, Some(Verdict::Win(Color::Black)))
    );
}

#[test]
fn a_pass_ends_the_reading() {
    let passed = record("h8 i9\npass\ng6");
    assert_eq!((passed.game.moves().len(), passed.pass), (2, Some(3)));
}

#[test]
fn blacks_foul_wins_for_white_and_ends_the_game() {
    let fouled = read_as(DOUBLE_THREE, RuleSet::Renju).remove(0).unwrap();
    assert_eq!(fouled.verdict(), Some(Verdict::Win(Color::White)));
    assert_eq!(record(DOUBLE_THREE).verdict(), None);

    let played_on = read_as(format!("{DOUBLE_THREE}b2"), RuleSet::Renju).remove(0);
    assert_eq!(
        played_on.unwrap_err().to_string(),
        "move 10: the game is already over at B2 (Black lost by a foul: double three)"
    );
}

#[test]
fn text_without_moves_is_no_game() {
    for text in [
        "",
        " \n",
        "Just a few words.",
        "https://example.com/#guide",
        "8,8\n9,7",
    ] {
        assert_eq!(only(text), Err(ReadError::NoGame), "{text:?}");
    }
}
