use gomoku_records::{Fault, MAX_BYTES, MAX_GAMES, MAX_NAME_CHARS, ReadError, decode_legacy, read};
use gomoku_rules::RuleSet;

use crate::{assert_stops, games, only, point, record};

#[test]
fn too_much_is_refused_before_any_game() {
    assert_eq!(only(vec![0; MAX_BYTES + 1]), Err(ReadError::TooLarge));
    assert_eq!(
        only("(;B[])".repeat(MAX_GAMES + 1)),
        Err(ReadError::TooLarge)
    );
}

#[test]
fn deep_nesting_takes_no_stack() {
    const DEPTH: usize = 100_000;
    let sgf = format!("(;B[hh]{};W[ig]{})", "(;".repeat(DEPTH), ")".repeat(DEPTH));
    assert_eq!(games(sgf), ["h8i9"]);
    let rif = format!("<game>{}<move>h8 i9</move></game>", "<a>".repeat(DEPTH));
    assert_eq!(games(rif), ["h8i9"]);
}

#[test]
fn an_endless_game_stops_at_its_first_bad_move() {
    assert_stops(&"h8".repeat(10_000), "h8", Fault::Taken(point("h8")));
}

#[test]
fn names_are_cut() {
    let named = record(format!("(;PB[{}])", "é".repeat(MAX_NAME_CHARS + 1)));
    assert_eq!(named.black, Some("é".repeat(MAX_NAME_CHARS)));
}

#[test]
fn the_games_still_to_come_are_counted() {
    let file = "h8i9g6\n".repeat(4);
    let mut games = read(file.as_bytes(), RuleSet::Renju, &decode_legacy).unwrap();
    let mut seen = vec![games.len()];
    while games.next().is_some() {
        seen.push(games.len());
    }
    assert_eq!(seen, [4, 3, 2, 1, 0]);
}

#[test]
fn games_can_be_skipped() {
    let mut games = read(b"#/a1\n#/b2\n#/c3", RuleSet::Freestyle, &decode_legacy).unwrap();
    assert_eq!(games.nth(1), Some(only("b2")));
    assert_eq!((games.nth(usize::MAX), games.len()), (None, 0));
}
