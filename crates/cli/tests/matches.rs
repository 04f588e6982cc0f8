//! `gomoku match`, with our own brain and with broken ones.

mod common;

use common::*;

fn brain(level: u8) -> String {
    format!("'{GOMOKU}' brain --level {level} --seed 1")
}

fn play(first: &str, second: &str, options: &str) -> Run {
    let args = ["match", first, second, "--pause-ms", "0"]
        .into_iter()
        .chain(options.split('|'));
    run(GOMOKU, &args.collect::<Vec<_>>(), "")
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let folder = tempfile::tempdir().unwrap();
    let [openings, record] = ["openings", "games"].map(|name| folder.path().join(name));
    std::fs::write(&openings, "\u{FEFF}D4, E6, G5\r\n\r\nk11j9\r\n").unwrap();
    let options = format!(
        "--games=4|--time-ms=0|--rules=renju|--openings={}|--record={}",
        openings.display(),
        record.display()
    );
    let report = play(&brain(6), &brain(1), &options).out;
    assert!(
        report.contains("score  +4 -0 =0, 100.0%") && report.contains("faults 0"),
        "{report}"
    );

    let games = std::fs::read_to_string(record).unwrap();
    let starts: Vec<_> = games.lines().map(|game| &game[..5]).collect();
    assert_eq!(starts, ["d4e6g", "d4e6g", "k11j9", "k11j9"]);
    let rulings = gomoku("judge --json --rules renju", games).json();
    let winners: Vec<_> = rulings.iter().map(|ruling| &ruling["result"]).collect();
    assert_eq!(winners, ["black", "white", "black", "white"]);
}

#[test]
fn the_sequential_test_can_end_a_match() {
    let report = play(
        &brain(1),
        &brain(5),
        "--games=100000|--time-ms=0|--sprt=-100,0|--stop-early|--concurrency=2",
    )
    .out;
    assert!(report.contains("accepts -100"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_crash_an_illegal_move_and_an_overrun_each_lose_and_are_reported() {
    let mock = |on_move: &str| {
        format!(
            "sh -c 'while read word rest; do case $word in START) echo OK;; DONE|TURN) {on_move};; esac; done'"
        )
    };
    let cases = [
        ("exit 1", "crash"),
        (
            "echo MESSAGE hm; echo 0,0",
            "illegal move A15: the point is taken",
        ),
        ("echo 99,0", "illegal move: 99,0 is off the board"),
    ];
    for (on_move, fault) in cases {
        let report = play(&brain(1), &mock(on_move), "--games=2|--time-ms=0").out;
        assert!(
            report.contains("+2 -0 =0")
                && report.contains(&format!("game 2, lost by the second: {fault}")),
            "{report}"
        );
    }
    let report = play(
        &mock("true"),
        &mock("true"),
        "--games=2|--time-ms=1|--grace-ms=1",
    )
    .out;
    assert!(
        report.contains("+1 -1 =0") && report.contains("overrun: no answer within 2 ms"),
        "{report}"
    );
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("openings");
    let with_openings = || {
        play(
            &brain(1),
            &brain(1),
            &format!("--openings={}", path.display()),
        )
    };
    with_openings().assert_fails_with("cannot read");
    for (text, cause) in [
        ("\n", "holds no opening"),
        ("h8\n\nh8z9", "line 3: there is no point Z9"),
    ] {
        std::fs::write(&path, text).unwrap();
        with_openings().assert_fails_with(cause);
    }
    play(&brain(1), "./no-such-brain", "--games=2").assert_fails_with("cannot run ./no-such-brain");
    play(&brain(1), &brain(1), "--games=3").assert_fails_with("must be even");
}
