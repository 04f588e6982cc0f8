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

#[test]
fn a_match_goes_on_from_its_journal_however_that_was_cut_or_saved() {
    let folder = tempfile::tempdir().unwrap();
    let [journal, record] = ["journal", "games"].map(|name| folder.path().join(name));
    let sit = |second, games| {
        let (journal, record) = (journal.display(), record.display());
        let options = format!("--games={games}|--time-ms=0|--journal={journal}|--record={record}");
        play(&brain(3), &brain(second), &options)
    };
    let score = |run: Run| {
        run.out
            .lines()
            .find(|it| it.starts_with("score"))
            .unwrap()
            .to_owned()
    };
    let (whole, games) = (score(sit(2, 8)), std::fs::read(&record).unwrap());
    let text = std::fs::read_to_string(&journal).unwrap();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    for cut in [&text[..text.len() * 2 / 3], &windows, ""] {
        std::fs::write(&journal, cut).unwrap();
        assert_eq!(score(sit(2, 8)), whole);
        assert_eq!(std::fs::read(&record).unwrap(), games);
    }
    // The results are read, and not played again.
    let text = std::fs::read_to_string(&journal).unwrap();
    let all_lost = text.replace(r#""win":[0,"#, r#""win":[1,"#);
    std::fs::write(&journal, &all_lost).unwrap();
    assert!(score(sit(2, 8)).contains("+0 -"));

    sit(1, 8).assert_fails_with("is not this match's journal");
    assert_eq!(std::fs::read_to_string(&journal).unwrap(), all_lost);
    std::fs::write(&journal, text.replace(r#""win":[0,"#, r#""win":[2,"#)).unwrap();
    sit(2, 8).assert_fails_with("is damaged");
    std::fs::write(&journal, text + "oops\n").unwrap();
    sit(2, 8).assert_fails_with("line 6, is damaged");
}

#[test]
fn a_long_game_can_be_called_a_draw() {
    let report = play(&brain(6), &brain(6), "--games=2|--time-ms=0|--draw-after=7").out;
    assert!(report.contains("+0 -0 =2"), "{report}");
}

#[cfg(unix)]
#[test]
fn the_second_brain_can_have_a_time_of_its_own() {
    let mute = "sh -c 'while read word rest; do case $word in START) echo OK;; esac; done'";
    let report = play(
        mute,
        mute,
        "--games=2|--time-ms=1|--second-time-ms=5|--grace-ms=1",
    )
    .out;
    assert!(
        report.contains("first: overrun: no answer within 2 ms"),
        "{report}"
    );
    assert!(
        report.contains("second: overrun: no answer within 6 ms"),
        "{report}"
    );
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
