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
