use gomoku_records::{Fault, ReadError, Record, write_moves, write_psq};
use gomoku_rules::RuleSet;

use crate::{assert_stops, games, names, only, record, unreadable};

const HEADER: &str = "Piskvorky 15x15, 11:11, 0";

#[test]
fn rows_count_from_the_top_and_the_trailer_names_players_and_rules() {
    let text = format!(
        "A title\r\n{HEADER}\r\n8,8,120\r\n\r\n9, 7\r\n7,10,0\r\nb12.exe\r\nEngine, 2018\r\n-1\r\n1,Standard2\r\n"
    );
    assert_eq!(games(&text), ["h8i9g6"]);
    let record = record(&text);
    assert_eq!(names(&record), [Some("b12.exe"), Some("Engine, 2018")]);
    assert_eq!(record.game.start().rules(), RuleSet::Standard);
}

#[test]
fn a_damaged_line_is_not_the_end_of_the_moves() {
    assert_stops(&format!("{HEADER} 8,8,0 -1"), "", unreadable("0 8,8,0 -1"));
    for line in ["9,x,0", "x,7,0", "9,", "9 7 0", "oops", "1", "9,7,07,10,0"] {
        assert_stops(
            &format!("{HEADER}\n8,8,0\n{line}\n7,10,0\n-1"),
            "h8",
            unreadable(line),
        );
    }
    assert_stops(
        &format!("{HEADER}\n8,8,0\n9,x,0\n-1"),
        "h8",
        unreadable("9,x,0"),
    );
    assert_stops(
        &format!("{HEADER}\n16,1,0"),
        "",
        Fault::OffBoard("16,1".to_owned()),
    );
}

#[test]
fn other_boards_and_games_are_refused() {
    let (columns, rows) = (15, 20);
    assert_eq!(
        only("Piskvorky 15x20, 11:11, 0\n8,8,0"),
        Err(ReadError::BoardSize { columns, rows })
    );
    assert_eq!(
        only(format!("{HEADER}\n8,8,0\n-1\n1,Caro")),
        Err(ReadError::Rules("Caro".to_owned()))
    );
}

#[test]
fn joined_files_are_several_games() {
    assert_eq!(
        games(format!("{HEADER}\n8,8,0\n-1\n\u{FEFF}{HEADER}\n1,1,0\n-1")),
        ["h8", "a15"]
    );
}

#[test]
fn a_name_cannot_pass_for_a_move() {
    let named = Record {
        white: Some("9,7,0".to_owned()),
        ..record("h8 g6")
    };
    let psq = write_psq(&named).unwrap();
    assert_eq!(
        psq,
        format!("{HEADER}\n8,8,0\n7,10,0\n\"\"\n\"9,7,0\"\n-1\n1,Freestyle\n")
    );
    assert_eq!(record(psq), named);
}

#[test]
fn set_up_stones_are_refused_by_name() {
    let set_up = record("#black=h8i8&turn=white");
    let error = write_psq(&set_up).unwrap_err();
    assert_eq!(
        error.to_string(),
        "this format cannot hold set-up stones (black: H8 I8; white: none; white to move): use SGF"
    );
    assert_eq!(write_moves(&set_up), Err(error));
}
