//! `judge`, `move`, `solve`, `analyse`, `bench` and `puzzles`.

mod common;

use common::*;
use serde_json::json;

const SIX: &str = "e8a1f8a3g8a5i8a7j8a9h8";

#[test]
fn judge_applies_each_rule_set_to_a_six() {
    for (rules, result) in [
        ("freestyle", "black"),
        ("standard", "open"),
        ("Renju", "white"),
    ] {
        let run = gomoku(&format!("judge --json --rules {rules} {SIX}"), "");
        assert_eq!(
            run.json(),
            [json!({"result": result, "forbidden": [], "opening": null})]
        );
    }
    assert_eq!(
        gomoku("judge --json h8g8g7a1", "").json()[0]["opening"],
        "D4"
    );
    assert_eq!(
        gomoku(&format!("judge --rules renju {SIX}"), "").out,
        "white wins by black's overline\n"
    );
}

#[test]
fn judge_lists_forbidden_points_on_blacks_turn_only() {
    let run = gomoku(
        "judge --json --rules renju",
        "h8g6f6g5f7g4h7g3g2a1\nh8g6f6g5f7g4h7g3g2\n-\n",
    );
    let lists: Vec<_> = run
        .json()
        .iter()
        .map(|ruling| ruling["forbidden"].clone())
        .collect();
    assert_eq!(lists, [json!(["g7"]), json!([]), json!([])]);
}

#[test]
fn a_bad_line_gets_an_error_in_its_place_and_a_failing_status() {
    let run = gomoku("judge --json", "h8\nh8h8\np3\nhello\n12.\nh8i9\nh8 9 g7\n");
    let answers = run.json();
    for (line, cause) in [
        (1, "taken"),
        (2, "no point P3"),
        (3, "not a point"),
        (4, "no point such as"),
        (6, "\"9\" is not a point"),
    ] {
        assert!(
            answers[line]["error"].as_str().unwrap().contains(cause),
            "{}",
            answers[line]
        );
    }
    assert_eq!([&answers[0]["result"], &answers[5]["result"]], ["open"; 2]);
    run.assert_fails_with("line 2: move 2, H8");
}

#[test]
fn a_list_reads_alike_however_it_is_typed_or_saved() {
    let expected = gomoku("judge h8h9i8i9j8j9k8k9l8", "").out;
    assert_eq!(expected, "black wins: H8 I8 J8 K8 L8\n");
    let typed = "1. H8 H9 2. I8, I9 3. J8 J9 4. K8 K9 5. L8";
    assert_eq!(gomoku(&format!("judge {typed}"), "").out, expected);
    let notepad: Vec<u8> = format!("\u{FEFF}\r\n{typed}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(gomoku("judge", notepad).out, expected);
}

#[test]
fn move_blocks_a_four_and_follows_its_seed() {
    assert_eq!(
        gomoku("move --json --time-ms 0 h8h9i8i9j8k8g8", "").json(),
        [json!({"move": "f8"})]
    );
    let replies = |seed| {
        gomoku(
            &format!("move --level 2 --seed {seed}"),
            "-\nh8\nh8i9\nd4e6g5\nk3\n",
        )
        .out
    };
    assert_eq!(replies(1), replies(1));
    assert_ne!(replies(1), replies(2));
}

#[test]
fn bad_requests_name_their_cause() {
    gomoku("move --level 9 h8", "").assert_fails_with("a level is a number from 1 to 8");
    gomoku("judge --rules caro h8", "").assert_fails_with("use freestyle, standard or renju");
    gomoku(&format!("move {SIX}"), "").assert_fails_with("already over: black has won");
    gomoku(&format!("solve {SIX}"), "").assert_fails_with("already over: black has won");
    gomoku("judge", "h8".repeat(10_000)).assert_fails_with("longer than 16384 bytes");
}

#[test]
fn solve_proves_wins_and_losses_with_lines_that_end_in_five() {
    for (moves, verdict) in [
        ("h8g8i8a1j8a3k7a5k6a7", "win"),
        ("h8g8i8a1j8a3k7a5k6a7k8", "loss"),
    ] {
        let solution = &gomoku(&format!("solve --json --time-ms 60000 {moves}"), "").json()[0];
        assert_eq!(solution["verdict"], verdict);
        let line: String = solution["line"]
            .as_array()
            .unwrap()
            .iter()
            .map(|point| point.as_str().unwrap())
            .collect();
        assert!(
            gomoku(&format!("judge {moves}{line}"), "")
                .out
                .starts_with("black wins")
        );
    }
    assert_eq!(
        gomoku("solve --json -", "").json(),
        [json!({"verdict": "unknown", "line": []})]
    );
    assert!(
        gomoku("solve --time-ms 1 h8", "")
            .out
            .contains("neither side wins")
    );
}

#[test]
fn a_link_or_its_fragment_serves_as_a_list() {
    let four = "black=h8i8j8k8&white=g8i9j7&turn=white";
    for position in [
        four.into(),
        format!("#{four}"),
        format!("https://example.org/play/#{four}"),
    ] {
        assert_eq!(gomoku(&format!("move {position}"), "").out, "L8\n");
    }
    let lines = format!("{four}&moves=a1l8\nblack=h8i8j8&white=a1&turn=black\n");
    assert_eq!(
        gomoku("judge --json", lines.clone()).json()[0]["result"],
        "black"
    );
    assert_eq!(
        gomoku("solve --json --time-ms 60000", lines.clone()).json()[1]["verdict"],
        "win"
    );
    assert_eq!(
        gomoku("review --json", lines).json()[0]["moves"][0]["better"],
        "l8"
    );
    gomoku("judge black=h8&white=h8", "").assert_fails_with("H8");
    for link in ["rules=renju", "https://example.org/#analysis"] {
        gomoku(&format!("judge {link}"), "").assert_fails_with("holds no game");
    }
    gomoku("judge h8 i9 a=b", "").assert_fails_with("is not a point");
}

#[test]
fn a_links_own_rules_come_before_the_flag() {
    let result = |link: String| {
        gomoku(&format!("judge --json --rules renju {link}"), "").json()[0]["result"].clone()
    };
    assert_eq!(result(format!("moves={SIX}")), "white");
    assert_eq!(result(format!("moves={SIX}&rules=standard")), "open");
}

#[test]
fn analyse_lists_the_best_moves_for_the_side_to_move() {
    let analyse = |options| {
        gomoku(&format!("analyse --json --nodes 20000 {options}"), "")
            .json()
            .remove(0)
    };
    let answer = analyse("--lines 4 h8i9j7");
    let lines = answer["lines"].as_array().unwrap();
    assert!(lines.len() == 4 && lines.is_sorted_by_key(|line| -line["score"].as_i64().unwrap()));
    assert!(answer["depth"].as_u64() > Some(3) && answer["nodes"].as_u64() >= Some(20_000));
    assert_eq!(answer, analyse("--lines 4 h8i9j7"));
    let won = &analyse("--threads 2 --lines 1 h8g8i8a1j8a3k7a5k6a7")["lines"][0];
    assert_eq!(
        [&won["score"], &won["moves"][0]],
        [&json!(29_995), &json!("k8")]
    );
    assert!(
        gomoku("analyse h8g8i8a1j8a3k7a5k6a7 --lines 1", "")
            .out
            .contains("wins in 3  K8 L8")
    );
    gomoku("analyse --lines 0 h8", "").assert_fails_with("--lines");
}

#[test]
fn bench_reports_the_engines_node_count() {
    let nodes = gomoku_engine::bench(500);
    assert!(
        gomoku("bench --nodes 500", "")
            .out
            .starts_with(&format!("{nodes} nodes"))
    );
}

#[test]
fn mining_puzzles_is_seeded() {
    let puzzles = |seed| gomoku(&format!("puzzles --count 3 --seed {seed}"), "").out;
    let first = puzzles(1);
    assert_eq!(
        first
            .lines()
            .flat_map(str::parse::<gomoku_coach::Puzzle>)
            .count(),
        3
    );
    assert_eq!(first, puzzles(1));
}
