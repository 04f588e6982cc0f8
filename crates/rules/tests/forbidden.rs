//! Renju positions labelled by an outside referee. Skipped when `../shared` is absent.

use std::collections::BTreeMap;

use gomoku_rules::*;

#[derive(serde::Deserialize)]
struct Case {
    moves: String,
    forbidden: BTreeMap<Point, FoulKind>,
}

#[test]
fn every_forbidden_point_and_its_reason_agree() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../shared/data/forbidden.jsonl"
    );
    let Ok(cases) = std::fs::read_to_string(path) else {
        return eprintln!("skipped: {path} is absent");
    };
    for line in cases.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let moves = parse_moves(&case.moves).unwrap();
        let game = Game::replay(Position::new(RuleSet::Renju), &moves).unwrap();
        let found: BTreeMap<_, _> = Point::all()
            .filter_map(|point| match game.position().check(point) {
                Err(Illegal::Forbidden(foul)) => Some((point, foul.kind)),
                _ => None,
            })
            .collect();
        assert_eq!(found, case.forbidden, "{}", case.moves);
    }
}
