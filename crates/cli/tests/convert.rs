//! `gomoku convert`, as a user runs it.

use assert_cmd::cargo::cargo_bin_cmd;

/// Whether it succeeded, and what it printed on each stream.
fn convert(input: &str, options: &[&str]) -> (bool, String, String) {
    let mut command = cargo_bin_cmd!("gomoku");
    let command = command.args(["convert", "-"]).args(options);
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.success(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn several_games_survive_each_format() {
    let games = "h8i9g6\nh8h9\n";
    for format in ["moves", "psq", "sgf"] {
        let (_, written, _) = convert(games, &["--to", format, "--rules", "renju"]);
        assert_eq!(convert(&written, &[]), (true, games.into(), String::new()));
    }
}

#[test]
fn a_bad_game_is_named_and_costs_no_other() {
    let (is_ok, out, errors) = convert("(;SZ[15];B[hh];W[hh]) (;SZ[15];B[aa])", &[]);
    assert_eq!((is_ok, out.as_str()), (false, "a15\n"));
    assert!(
        errors.contains("game 1: move 2: H8 is already taken"),
        "{errors}"
    );
}

#[test]
fn set_up_stones_are_refused_by_name_except_in_sgf() {
    let sgf = "(;SZ[15]AB[hh];W[ig])";
    let (is_ok, _, errors) = convert(sgf, &[]);
    assert!(
        !is_ok && errors.contains("set-up stones (black: H8"),
        "{errors}"
    );
    assert!(convert(sgf, &["--to", "sgf"]).1.contains("AB[hh]"));
}

#[test]
fn a_pass_ends_the_reading_with_a_warning() {
    let (is_ok, out, errors) = convert("(;SZ[15];B[hh];W[];B[aa])", &[]);
    assert_eq!((is_ok, out.as_str()), (true, "h8\n"));
    assert!(errors.contains("move 2, a pass"), "{errors}");
}

#[test]
fn lines_and_sgf_keep_the_branches_and_the_others_say_that_they_do_not() {
    let list = "1. h8 i9 (1... h9) 2. g6";
    let (_, sgf, _) = convert(list, &["--to", "sgf"]);
    assert_eq!(
        convert(&sgf, &["--to", "lines"]),
        (true, "h8i9g6\nh8h9\n".into(), String::new())
    );
    let (_, moves, warning) = convert(list, &[]);
    assert!(
        moves == "h8i9g6\n" && warning.contains("only the main line"),
        "{warning}"
    );
    let (is_ok, _, warning) = convert("h8 i9 (h8)", &["--to", "lines"]);
    assert!(
        is_ok && warning.contains("a line stops after h8: H8 is already taken"),
        "{warning}"
    );
}

#[test]
fn a_library_holds_all_the_games() {
    let mut command = cargo_bin_cmd!("gomoku");
    let library = command
        .args(["convert", "-", "--to", "lib"])
        .write_stdin("h8i9g6\nh8h9\n");
    let library = library.output().unwrap().stdout;
    assert_eq!(library[20..], *b"\0\0\x78\0\x69\x80\x97\x40\x68\x40");
}
