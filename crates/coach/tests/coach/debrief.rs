use gomoku_coach::{Answer, Topic, debrief, retry};
use gomoku_rules::RuleSet::Freestyle;

use crate::{game, point};

#[test]
fn a_game_lost_long_before_its_end_has_a_move_to_try_again() {
    let game = game(
        Freestyle,
        "i7h8h7g7i9i6h6g5g6f5h5f6f7i4h4h3g4e5d4f3g3g2j5d5c5e4c6h1",
    );
    let cases = debrief(&game, None).finish().cases;
    assert!((1..=3).contains(&cases.len()));
    for moment in cases.iter().map(|case| &case.moment) {
        let works = |point| retry(&game, moment, point).finish().unwrap().works();
        assert!(works(moment.better.point) && !works(moment.played.point) && !works(point("a15")));
    }
}

#[test]
fn a_five_left_unplayed_comes_first() {
    let case = &debrief(&game(Freestyle, "m3c13l4b2k5n14j6n2a8i7"), None)
        .finish()
        .cases[0];
    assert_eq!(
        (case.topic, case.moment.index, case.is_proved),
        (Topic::MissedFive, 8, true)
    );
    assert_eq!(case.moment.better.point, point("i7"));
}

#[test]
fn a_try_that_loses_to_a_long_win_does_not_work() {
    let tries = [
        (
            "h8f10h9h10g10i8g9f9g8g7f8g11i9j9i10j11h7j10j8h12e9e8i11j12j13i12k12h13k10i13j14h14h11k11l10g15",
            22,
            "j5",
        ),
        (
            "h8g8g7i9h9h10j8h7f9i8i7h6g9f10g10g6j9j6i6h11j10j11i11h12g11h5f7i5h4f5e4g5j5e5",
            26,
            "f5",
        ),
    ];
    for (moves, index, tried) in tries {
        let game = game(Freestyle, moves);
        let review = gomoku_coach::review(&game).finish();
        let answer = retry(&game, review.moment_at(index).unwrap(), point(tried))
            .finish()
            .unwrap();
        assert!(
            matches!(answer, Answer::Loses(_) | Answer::Doubtful),
            "{tried}: {answer:?}"
        );
    }
}
