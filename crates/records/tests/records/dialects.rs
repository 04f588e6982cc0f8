//! Side lines, colour words and the smaller formats.

use gomoku_records::{Fault, ReadError, Record, Verdict, link::to_fragment, write_psq};
use gomoku_rules::Color::{Black, White};

use crate::{assert_stops, games, lines, names, omissions, only, point, record, study, unreadable};

#[test]
fn each_format_reads_an_off_centre_game() {
    for text in [
        "黑1 H8、白2 I9、黑3 G6",
        "黒H8白I9黒G6",
        "흑1 H8\n백2 I9\n흑3 G6",
        "1. Black h8\n2. White i9\n3. Black g6",
        "Н8 I9 G6",
        "н8i9g6",
        "H8I9G6\n{}{}",
        "https://lfz084.github.io/renju/renju.html#H8I9G6&&&15&0",
        "See https://www.playok.com/p/?g=gm+h8i9g6#2 today",
        "{[C5][a][b][][][];B(H,8)MARK[-1];\r\nW(I,9);B(G,6)}",
        "=[,,,88977A,,,]",
        "15\n15\n3\n7 7\n6 8\n9 6\n",
        "one\ntwo\n7,7,0\n8,6,10\n6,9,20\n-1",
    ] {
        assert_eq!(games(text), ["h8i9g6"], "{text}");
    }
    assert_eq!(games([3, 112, 98, 141]), ["h8i9g6"]);
    assert_eq!(games("\nh8i9g7j6k5"), ["h8i9g7j6k5"]);
}

#[test]
fn damage_in_them_is_named_and_never_skipped() {
    for (text, fault) in [
        ("黑1 H8、黑2 I9", Fault::OutOfTurn(point("i9"))),
        (
            "Black H8, Black I9, White G6",
            Fault::OutOfTurn(point("i9")),
        ),
        ("黑1 H8、白4 I9", unreadable("白4")),
        ("{[C5];B(H,8);B(I,9)}", Fault::OutOfTurn(point("i9"))),
        ("{[C5];B(H,8);W(I,9)B(G,6)}", unreadable("W(I,9)B(G,6)")),
        ("{[C5];B(H,8)", Fault::CutShort),
        ("=[,,,889,,,]", unreadable("9")),
        ("15\n15\n3\n7 7\n", Fault::CutShort),
        ("a\nb\n7,7,0\n17,3,0\n-1", Fault::OffBoard("17,3".into())),
        ("h8 (h9 i9", Fault::CutShort),
    ] {
        assert_stops(text, "h8", fault);
    }
    let (columns, rows) = (19, 19);
    for text in ["19\n19\n1\n7 7", "x.html#H8&&&19&0"] {
        assert_eq!(only(text), Err(ReadError::BoardSize { columns, rows }));
    }
    assert!(games("https://www.playok.com/p/?g=gm123")[0].contains("holds no moves"));
}

#[test]
fn black_moves_first_from_lfz084s_set_up() {
    for text in ["G6\n{H8I9}{}", "#G6&H8I9&&15&0"] {
        assert_eq!(
            to_fragment(&record(text).game),
            "moves=g6&rules=freestyle&black=h8i9&white=&turn=black"
        );
    }
    assert_eq!(
        games("G6\n{H8}{}\n\n{A1}{B2}\nC3D4\n{}{}"),
        ["g6", "", "c3d4"]
    );
}

#[test]
fn a_bracket_replaces_the_move_before_it() {
    for (text, expected) in [
        (
            "1. h8 i9 (1... h9) (1... g9 2. g8) 2. g6",
            &["h8i9g6", "h8h9", "h8g9g8"][..],
        ),
        (
            "h8i9!（h9 j9（k9）j10）g6(g5)",
            &["h8i9g6", "h8i9g5", "h8h9j9j10", "h8h9k9"],
        ),
        (
            "1. h8 i9\n(1... h9\n\n2. g6 a1)\n2. g6",
            &["h8i9g6", "h8h9g6a1"],
        ),
        ("(h8) (i9) (g6)", &["h8i9g6"]),
        ("h8(1) i9(2) 2) g6", &["h8i9g6"]),
    ] {
        assert_eq!(games(text), expected[..1], "{text}");
        assert_eq!(lines(&study(text)), expected, "{text}");
    }
}

#[test]
fn a_bad_side_line_costs_only_its_own_rest() {
    let study = study("h8 i9 (h9 h8 (a1) a2) (j9 oops a3) g6");
    assert_eq!(lines(&study), ["h8i9g6", "h8h9a1", "h8j9"]);
    let causes = ["h8h9: H8 is already taken", "h8j9: cannot read \"oops\""];
    assert_eq!(
        omissions(&study),
        causes.map(|it| format!("a line stops after {it}"))
    );
}

#[test]
fn a_psq_result_goes_by_seat_or_by_the_clock() {
    let result = |times: [u8; 2], end: &str| {
        let moves = format!("8,8,{}\n9,7,{}\n7,10,5", times[0], times[1]);
        record(format!("Piskvorky 15x15, 11:11, 0\n{moves}\na\nb\n{end}")).declared
    };
    assert_eq!(result([0, 0], "-1\n1,Renju"), Some(Verdict::Win(Black)));
    assert_eq!(result([0, 5], "-1\n1,Renju"), Some(Verdict::Win(White)));
    assert_eq!(result([0, 5], "-1\n0,Renju"), Some(Verdict::Draw));
    assert_eq!(result([5, 5], "15"), Some(Verdict::Win(Black)));
    assert_eq!(result([5, 5], "-1"), None);
    for declared in [
        None,
        Some(Verdict::Draw),
        Some(Verdict::Win(Black)),
        Some(Verdict::Win(White)),
    ] {
        let written = Record {
            declared,
            ..record("h8i9g6")
        };
        assert_eq!(record(write_psq(&written).unwrap()), written);
    }
}

#[test]
fn tournament_records_keep_their_names_and_results() {
    let game = record("{[C5][甲][乙][后手胜][2023.07.29 14:00 某市][杯赛];B(H,8)}");
    assert_eq!(
        (names(&game), game.declared),
        ([Some("甲"), Some("乙")], Some(Verdict::Win(White)))
    );
    assert_eq!(game.date.as_deref(), Some("2023-07-29"));
    let file = "Cup=[A,B,=,88,,,]\n=[A,B\n=[,,-,11,,,]";
    assert_eq!(games(file), ["h8", "move 1: cannot read \"=[A,B\"", "a15"]);
}
