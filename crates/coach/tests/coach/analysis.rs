use gomoku_coach::{Candidate, Prospect, analyse};
use gomoku_rules::{
    Color::{Black, White},
    Game,
    RuleSet::Freestyle,
};

use crate::{freestyle, game, point, points};

fn first_round(game: &Game) -> Vec<Candidate> {
    let mut job = analyse(game);
    while !job.advance() && job.result().round == 0 {}
    let candidates = job.result().candidates;
    for candidate in &candidates {
        assert_eq!(candidate.line[0], candidate.point);
        let end = Game::replay(*game.position(), &candidate.line).unwrap();
        let mover = game.position().turn();
        let winner = end.outcome().and_then(|outcome| outcome.winner());
        match candidate.prospect {
            Prospect::WinsIn(_) => assert_eq!(winner, Some(mover)),
            Prospect::LosesIn(_) => assert_eq!(winner, Some(!mover)),
            Prospect::Chance(percent) => assert!((1..=99).contains(&percent)),
        }
    }
    candidates
}

#[test]
fn the_quickest_wins_come_first() {
    let best = first_round(&freestyle("g8h8i8", "g9j7", Black, ""));
    let mut open_fours = [best[0].point, best[1].point];
    open_fours.sort();
    assert_eq!(open_fours[..], points("f8j8"));
    assert_eq!(
        [best[0].prospect, best[1].prospect],
        [Prospect::WinsIn(2); 2]
    );
}

#[test]
fn moves_that_ignore_a_four_are_not_listed() {
    let best = first_round(&freestyle("f8g8h8i8", "e8g9h7", White, ""));
    assert_eq!(best.len(), 1);
    assert_eq!(best[0].point, point("j8"));
}

#[test]
fn a_lost_position_ends_by_itself_with_a_block() {
    let analysis = analyse(&freestyle("f8g8h8i8", "g9", White, "")).finish();
    let best = &analysis.candidates[0];
    assert_eq!((analysis.round, best.prospect), (1, Prospect::LosesIn(1)));
    assert!(points("e8j8").contains(&best.point));
}

#[test]
fn mirror_images_are_one_move() {
    let offset = |candidate: &Candidate| {
        let mut steps = [candidate.point.column() - 7, candidate.point.row() - 7].map(i32::abs);
        steps.sort_unstable();
        steps
    };
    let mut offsets: Vec<_> = first_round(&game(Freestyle, ""))
        .iter()
        .map(offset)
        .collect();
    offsets.sort_unstable();
    assert_eq!(offsets, [[0, 0], [0, 1], [1, 1]]);
}
