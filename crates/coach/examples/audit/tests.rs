use gomoku_coach::{Standing, review};
use gomoku_rules::{Color, Game, Position, RuleSet, parse_moves};

use crate::{
    checker::{Checker, wins_by_fours},
    claims::Claims,
    games,
};

fn game(rules: RuleSet, moves: &str) -> Game {
    Game::replay(Position::new(rules), &parse_moves(moves).unwrap()).unwrap()
}

#[test]
fn a_sample_of_reviews_stands_up() {
    for seed in 0..3 {
        let whole = games::seeded(seed, 2);
        // The last few moves keep the proofs short, whatever the engine played before them.
        let cut = whole.moves().len().saturating_sub(6);
        let start = *whole.truncated(cut).position();
        let game = Game::replay(start, &whole.moves()[cut..]).unwrap();
        let claims = Claims::check(&game, &review(&game).finish());
        assert_eq!(claims.faults, [""; 0]);
        assert!(claims.wins >= 3, "game {seed} claims too little to check");
    }
}

#[test]
fn the_checker_sees_a_block_that_makes_a_four() {
    let confirms = |moves| {
        let game = game(RuleSet::Freestyle, moves);
        Checker::default().confirms(&game, Color::Black, "k8".parse().ok())
    };
    assert!(confirms("h8g8i8a1j8a3k7a5k6a7"));
    assert!(!confirms("h8g8i8l9j8l10k7l11k6a1"));
}

#[test]
fn the_plain_search_counts_plies_and_fouls() {
    let four_three = game(RuleSet::Freestyle, "h8g8i8a1j8a3k7a5k6a7");
    assert!(wins_by_fours(&four_three, 5) && !wins_by_fours(&four_three, 4));
    let moves = "h8g6f6g5f7g4h7a1g2";
    assert!(wins_by_fours(&game(RuleSet::Renju, moves), 3));
}

#[test]
fn a_false_claim_is_reported() {
    let game = game(RuleSet::Freestyle, "h8h9i8i9j8j9k8k9");
    let mut review = review(&game).finish();
    review.standings[8] = Some(Standing::Won(Color::White));
    let faults = Claims::check(&game, &review).faults;
    assert_eq!(faults.len(), 1, "{faults:?}");
}
