use gomoku_records::{Fault, ReadError, Record, Verdict, link::to_fragment, write_sgf};
use gomoku_rules::{Color, RuleSet};

use crate::{BLACK_WINS, assert_stops, games, names, only, point, read_as, record, unreadable};

#[test]
fn the_main_line_is_read_from_any_dialect() {
    for text in [
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[gj])",
        "(;GM[11]SZ[15:15];B[hh](;W[ig](;B[gj];)(;B[aa]))(;W[bb]))",
        "A title (draft)\n( ;SZ [15]\r\n;B [hh] ; W[ig]LB[aa:x]LB[bb:y][cc:z]\n;B[gj] )\nSent today",
        "(;C[a \\] and ;B[aa\\]) and \\\\];B[hh];W[ig];B[gj])",
        "(;GaMe[1]SiZe[15];Black[hh];White[ig]BL[30];Black[gj])",
        "(;gm[4]sz[15];b[hh];w[ig];b[gj])",
        "(GM[4]SZ[15];B[HH]W[IG];B[GJ])",
        "(;SZ[15]SZ[15]AB[];B[hh]B[hh];W[ig];B[gj])",
    ] {
        assert_eq!(games(text), ["h8i9g6"], "{text}");
    }
}

#[test]
fn game_information_is_plain_text() {
    let record = record(
        "(;PB[One\nTwo]PW[ ]DT[2024-05-01]RE[W+Resign]C[<b>so\\\r\nft</b>\r\nhard\ttab];B[hh]C[later])",
    );
    assert_eq!(names(&record), [Some("One Two"), None]);
    assert_eq!(record.date.as_deref(), Some("2024-05-01"));
    assert_eq!(record.comment.as_deref(), Some("<b>soft</b>\nhard tab"));
    assert_eq!(record.declared, Some(Verdict::Win(Color::White)));
}

#[test]
fn rules_come_from_the_file_or_else_the_caller() {
    for (name, rules) in [
        ("0", RuleSet::Freestyle),
        ("Freestyle Gomoku", RuleSet::Freestyle),
        ("4", RuleSet::Renju),
        ("Free Renju", RuleSet::Renju),
        ("Yamaguchi", RuleSet::Renju),
        ("Japanese", RuleSet::Standard),
    ] {
        let read = read_as(format!("(;RU[{name}])"), RuleSet::Standard).remove(0);
        assert_eq!(read.unwrap().game.start().rules(), rules, "{name}");
    }
}

#[test]
fn set_up_stones_are_the_start_position() {
    let fragment = |text| to_fragment(&record(text).game);
    assert_eq!(
        fragment("(;AB[hh:ji]AW[aa];AE[hi:ji]AB[hh];W[gj])"),
        "moves=g6&rules=freestyle&black=h8i8j8&white=a15&turn=white"
    );
    assert_eq!(
        fragment("(;AB[hh]PL[B])"),
        "moves=&rules=freestyle&black=h8&white=&turn=black"
    );
    assert_eq!(
        only("(;AB[hh]AW[hh])"),
        Err(ReadError::Setup(Fault::Taken(point("h8"))))
    );
    assert_eq!(only("(;AB[h])"), Err(ReadError::Setup(unreadable("h"))));
}

#[test]
fn a_pass_ends_the_reading_unless_the_game_is_over() {
    for pass in ["", "tt"] {
        let record = record(format!("(;SZ[15];B[hh];W[{pass}];B[gj];W[gj])"));
        assert_eq!(
            (record.game.moves(), record.pass),
            (&[point("h8")][..], Some(2))
        );
    }
    let won = record(BLACK_WINS);
    assert_eq!(record(write_sgf(&won).replace(')', ";W[])")), won);
}

#[test]
fn other_boards_are_refused_before_their_moves() {
    for (text, columns, rows) in [
        ("(;GM[1]AB[pd]SZ[19];W[dp])", 19, 19),
        ("(;GM[1];B[dd])", 19, 19),
        ("(;GM[4]SZ[15:13];B[dd])", 15, 13),
    ] {
        assert_eq!(only(text), Err(ReadError::BoardSize { columns, rows }));
    }
}

#[test]
fn damage_is_never_read_past() {
    for (rest, fault) in [
        (";B[ig])", Fault::OutOfTurn(point("i9"))),
        (";W[pa])", Fault::OffBoard("[pa]".to_owned())),
        (";W[i9])", unreadable("i9")),
        (";AE[hh];W[ig])", Fault::Edited),
        (";W[i", Fault::CutShort),
        ("", Fault::CutShort),
        (";[ig];B[gj])", unreadable("ig")),
        (");W[ig])", unreadable(";W[ig])")),
        ("C[[x] (y)];W[ig])", unreadable("y)];W[ig])")),
    ] {
        assert_stops(&format!("(;SZ[15];B[hh]{rest}"), "h8", fault);
    }
}

#[test]
fn a_game_that_lost_its_bracket_costs_no_other() {
    let text = "(;GM[4];B[aa](;W[bb])(;W[cc]))\n(;GM[4];B[hh]\n(;FF[4]GM[4];B[oo])";
    assert_eq!(
        games(text),
        ["a15b14", "move 2: the record is cut short", "o1"]
    );
}

#[test]
fn text_is_escaped_on_export() {
    let record = Record {
        black: Some("a];B[aa\\".to_owned()),
        declared: Some(Verdict::Draw),
        ..record("#moves=g6&black=h8&rules=renju")
    };
    assert_eq!(
        write_sgf(&record),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[a\\];B[aa\\\\]RE[0]AB[hh]PL[W]\n;W[gj])\n"
    );
}
