//! Every released flag, and the protocol commands that the released tests leave out.

use std::{path::Path, time::Duration};

use assert_cmd::Command;

const COMMANDS: [&str; 19] = [
    "gomoku --version",
    "gomoku -V",
    "gomoku judge --rules freestyle --json h8 i9",
    "gomoku move --rules standard --json --level 8 --time-ms 1 --seed 1 h8 i9",
    "gomoku solve --rules renju --json --time-ms 1 h8 i9",
    "gomoku review --rules renju --json h8 i9",
    "gomoku convert --rules renju --to moves file",
    "gomoku convert --to psq file",
    "gomoku convert --to sgf file",
    "gomoku brain --level 1 --seed 1",
    "gomoku match --rules renju --games 2 --openings file --seed 1 --time-ms 1 --grace-ms 1 a b",
    "gomoku match --pause-ms 1 --nodes 1 --concurrency 1 --sprt 0,20 --stop-early --record file a b",
    "gomoku bench --nodes 1",
    "gomoku puzzles --count 1 --seed 1",
    "gomoku-train --version",
    "gomoku-train -V",
    "gomoku-train games --games 1 --nodes 1 --seed 1",
    "gomoku-train weights --out file --epochs 1 --seed 1 a b",
    "gomoku-train net --folder a --net b --games 1 --nodes 1 --seed 1 --epochs 1 --pairs 1 1",
];

fn command(line: &str) -> Command {
    let (program, arguments) = line.split_once(' ').unwrap();
    let mut command = Command::new(Path::new(env!("CARGO_BIN_EXE_gomoku")).with_file_name(program));
    // Only so that a search which ignores its limit fails the test, and does not hang it.
    command.timeout(Duration::from_secs(60));
    command.args(arguments.split(' '));
    command
}

#[test]
fn every_flag_still_parses() {
    for line in COMMANDS {
        // Arguments are checked in order, so help is reached only if all the others are accepted.
        command(line).arg("-h").assert().success();
    }
}

#[test]
fn each_limit_ends_a_search_that_the_others_would_not() {
    let endless = "INFO timeout_turn 1000000000\nINFO max_node 1000000000000";
    for limit in [
        "timeout_turn 1",
        "timeout_match 1",
        "time_left 1",
        "max_node 1",
        "max_depth 1",
    ] {
        let board = "BOARD\n7,7,2\n8,8,1\n9,7,2\nDONE";
        let input = format!("RECTSTART 15,15\nyxshowinfo\n{endless}\nINFO {limit}\n{board}\n");
        let run = command("gomoku brain")
            .write_stdin(input)
            .assert()
            .success();
        let replies = String::from_utf8_lossy(&run.get_output().stdout);
        let answers = replies.lines().filter(|it| !it.starts_with("MESSAGE"));
        let shape = String::from_iter(answers).replace(char::is_numeric, "");
        assert_eq!(shape, "OK,", "{limit}: {replies}");
    }
}
