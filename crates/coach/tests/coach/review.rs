use gomoku_coach::{Ending, Kind, Method, Mistake, Moment, Remedy, Standing, review};
use gomoku_rules::{
    Color::{Black, White},
    FoulKind, Game,
    RuleSet::{Renju, Standard},
    ShapeKind,
};

use crate::{diagram, freestyle, point, points};

fn only_moment(game: &Game) -> Moment {
    let mut moments = review(game).finish().moments;
    assert_eq!(moments.len(), 1, "{moments:#?}");
    moments.remove(0)
}

#[test]
fn ignoring_a_four_loses_to_a_five_at_once() {
    let game = freestyle("f1g1i1j1", "e1k1", White, "a15h1");
    let review = review(&game).finish();
    assert_eq!(review.ending, Some(Ending::LostBy { index: 0 }));
    assert!(matches!(review.standings[0], Some(Standing::Opinion(_))));
    assert_eq!(review.standings[1..], [Some(Standing::Won(Black)); 2]);

    assert_eq!(review.moment_at(1), None);

    let moment = review.moment_at(0).unwrap();
    assert_eq!(
        (moment.kind, moment.better.point),
        (Kind::Losing, point("h1"))
    );
    assert_eq!(moment.remedy, Remedy::Blocks);
    assert_eq!(moment.allowed.as_ref().unwrap().method, Method::Five);
    assert!(matches!(moment.mistake, Some(Mistake::BrokenLine(_))));
    assert!(moment.is_cleared_in_full());
}

#[test]
fn the_guides_wrong_end_is_explained_by_its_four_three() {
    let moment = only_moment(&freestyle("f8g8h8j9j10", "k9i10g7k11", White, "e8"));
    assert_eq!(
        (moment.kind, moment.better.point),
        (Kind::Losing, point("i8"))
    );
    assert!(matches!(moment.mistake, Some(Mistake::WrongEnd(_))));
    let win = moment.allowed.unwrap();
    let kinds: Vec<_> = win.key.makes.iter().map(|shape| shape.kind).collect();
    assert_eq!((win.key.point, win.moves()), (point("j8"), 3));
    assert_eq!(kinds, [ShapeKind::Four, ShapeKind::OpenThree]);
}

#[test]
fn a_win_left_to_be_blocked_is_missed_but_a_slower_win_is_not() {
    let moment = only_moment(&freestyle("f8g8h8i8", "e8g9h7", Black, "a1"));
    assert_eq!(
        (moment.kind, moment.better.point),
        (Kind::MissedWin, point("j8"))
    );
    assert_eq!(moment.escape.unwrap().point, point("j8"));

    let dawdling = review(&freestyle("f8g8h8i8", "g9h7", Black, "a1")).finish();
    assert_eq!(dawdling.moments, []);
    assert_eq!(dawdling.standings, [Some(Standing::Won(Black)); 2]);
}

#[test]
fn missing_a_win_and_allowing_one_is_losing_with_the_win_as_the_better_move() {
    let moment = only_moment(&freestyle("f8g8h8i8", "e8c2c3c4c5", Black, "a15"));
    assert_eq!((moment.kind, moment.remedy), (Kind::Losing, Remedy::Wins));
    assert_eq!(moment.missed.unwrap().line, points("j8"));
}

#[test]
fn a_four_that_only_puts_the_loss_off_is_not_a_better_move() {
    // Black has two double threes to choose from, far apart, and White has fours to spend.
    let black = "c3d3e4e5k11l11m12m13a12";
    let review = review(&freestyle(black, "a13b13c13", White, "o1")).finish();
    assert_eq!(review.moments, []);
    assert!(matches!(
        review.ending,
        Some(Ending::AlreadyLost {
            from: 0 | 1,
            win: Some(_),
            ..
        })
    ));
}

#[test]
fn a_lost_start_blames_no_move() {
    let review = review(&freestyle("f8g8h8i8", "a1", White, "e8j8")).finish();
    assert_eq!(review.moments, []);
    let Some(Ending::AlreadyLost {
        from: 0,
        win,
        slip: None,
    }) = review.ending
    else {
        panic!("{:?}", review.ending);
    };
    assert_eq!(win.map(|win| (win.winner, win.moves())), Some((Black, 1)));
}

#[test]
fn six_is_no_threat_in_standard() {
    let game = diagram(Standard, "e8f8g8i8j8", "d8k8f9g7", White, "h9");
    assert_eq!(review(&game).finish().moments, []);
}

#[test]
fn a_renju_foul_is_a_losing_move() {
    let game = diagram(Renju, "g8i8h7h9", "f10j6e7k10", Black, "h8");
    let review = review(&game).finish();
    assert_eq!(review.ending, Some(Ending::LostBy { index: 0 }));
    let moment = &review.moments[0];
    assert_eq!(
        (moment.foul, &moment.allowed),
        (Some(FoulKind::DoubleThree), &None)
    );
}

#[test]
fn a_four_that_black_may_not_block_is_named_as_the_key() {
    let game = diagram(Renju, "g8i8h7h9c3", "d4e5f6", White, "a15");
    let win = only_moment(&game).missed.unwrap();
    assert_eq!(win.key.point, point("g7"));
    assert_eq!(win.foul, Some((point("h8"), FoulKind::DoubleThree)));
}
