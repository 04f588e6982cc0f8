//! `gomoku review`, as a user runs it.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

#[test]
fn every_move_gets_a_verdict_and_the_ignored_three_is_losing() {
    let mut command = cargo_bin_cmd!("gomoku");
    let run = command
        .args(["review", "--json", "h8h9i8i9j8g10k8g8l8"])
        .assert();
    let review: Value = serde_json::from_slice(&run.success().get_output().stdout).unwrap();
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 9);
    assert_eq!(
        moves[0],
        json!({"move": "h8", "verdict": "ok", "better": null})
    );
    assert_eq!(moves[5]["verdict"], "losing");
    assert!(["g8", "k8"].contains(&moves[5]["better"].as_str().unwrap()));
    let moments = review["moments"].as_array().unwrap();
    let ignored = moments.iter().find(|moment| moment["move"] == 6).unwrap();
    assert_eq!(ignored["better"], moves[5]["better"]);
    assert!(ignored["proved"].is_boolean());
}
