use gomoku_coach::{Method, Theme, hint};
use gomoku_rules::{
    Color::{Black, White},
    Game, Point,
    RuleSet::{Freestyle, Renju},
};

use crate::{freestyle, game, point, points};

fn advice(game: &Game) -> (Theme, Point) {
    let hint = hint(game).finish().unwrap();
    (hint.theme, hint.stone.point)
}

#[test]
fn a_five_comes_before_a_block() {
    let (black, white) = ("f8g8h8i8c1", "e8c2c3c4c5");
    let five = advice(&freestyle(black, white, Black, ""));
    assert_eq!(five, (Theme::Five, point("j8")));
    let block = advice(&freestyle("f8g8h8c1", white, Black, ""));
    assert_eq!(block, (Theme::BlockFour, point("c6")));
}

#[test]
fn winning_fours_come_before_blocking_a_three() {
    let (theme, first) = advice(&freestyle("e8f8g8h9h10", "d8k2l2m2", Black, ""));
    assert!(matches!(theme, Theme::Win(win) if win.method == Method::Fours && win.moves() == 3));
    assert_eq!(first, point("h8"));
}

#[test]
fn a_three_is_a_threat_to_stop() {
    let hint = hint(&freestyle("f8g8i8", "g9g7", White, ""))
        .finish()
        .unwrap();
    assert!(matches!(hint.theme, Theme::Stop { threat, .. } if threat.key.point == point("h8")));
    assert_eq!(hint.stone.blocks[0].stones, points("f8g8i8"));
}

#[test]
fn a_forbidden_block_is_never_advised() {
    let game = game(Renju, "h8g6f6g5f7g4h7g3g2a1");
    let (theme, advised) = advice(&game);
    assert!(matches!(theme, Theme::Resist { is_lost: true, .. }));
    assert_eq!(game.position().check(advised), Ok(()));
}

#[test]
fn the_empty_board_gets_the_centre_and_a_finished_game_nothing() {
    let first = advice(&game(Freestyle, ""));
    assert!(matches!(first, (Theme::Develop { .. }, Point::CENTER)));
    assert_eq!(hint(&game(Freestyle, "h8h9i8i9j8j9k8k9l8")).finish(), None);
}
