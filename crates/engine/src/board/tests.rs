use gomoku_rules::{Game, Point};
use proptest::prelude::*;

use super::*;
use crate::testing::{crowded_game, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn moves_and_undos_leave_the_state_of_a_fresh_board(game in crowded_game()) {
        let mut board = Board::new(game.start());
        for &point in game.moves() {
            board.play(point.into());
        }
        for count in (0..=game.moves().len()).rev() {
            let fresh = Board::of_game(&game.truncated(count));
            prop_assert_eq!(board.state, fresh.state);
            prop_assert_eq!(board.hash(), fresh.hash());
            for cell in board.empty_cells() {
                for color in COLORS {
                    let cross = fresh.lines.cross(cell, color);
                    let restricted = board.rules().restricts(color);
                    let threat = cross.threat(restricted);
                    prop_assert_eq!(board.may_be_foul(cell, color), restricted && cross.may_be_foul());
                    prop_assert!(threat == Threat::None || board.cells(color, threat).contains(cell));
                }
            }
            board.undo();
        }
    }

    #[test]
    fn fouls_fives_and_fours_agree_with_the_plain_rules(game in crowded_game()) {
        for count in (0..game.moves().len()).rev().take(6) {
            let game = game.truncated(count);
            let mut board = Board::of_game(&game);
            let turn = board.turn();
            for point in game.position().board().empty_points() {
                let (cell, after) = (Cell::from(point), play(&game, point));
                prop_assert_eq!(board.allows(cell, turn), after.is_some(), "{}", point);
                let Some(after) = after else { continue };
                let won = after.outcome().is_some_and(|end| end.winner().is_some());
                prop_assert_eq!(board.cells(turn, Threat::Five).contains(cell), won);
                let four = after.position().shapes_through(point).iter().any(|shape| shape.kind.is_four());
                prop_assert!(won || board.fours(turn).contains(cell) == four, "{}", point);
            }
        }
    }
}

fn play(game: &Game, point: Point) -> Option<Game> {
    let mut after = game.clone();
    after.play(point).is_ok().then_some(after)
}

#[test]
fn fouls_agree_with_an_outside_referee() {
    #[derive(serde::Deserialize)]
    struct Case {
        moves: String,
        forbidden: std::collections::BTreeMap<Point, String>,
    }
    for case in crate::testing::shared_cases::<Case>("forbidden.jsonl") {
        let mut board = Board::of_game(&crate::testing::game(RuleSet::Renju, &case.moves));
        let empty = board.empty_cells().into_iter();
        let found = empty.filter(|&cell| !board.allows(cell, Color::Black));
        assert!(
            found.filter_map(Cell::point).eq(case.forbidden.into_keys()),
            "{}",
            case.moves
        );
    }
}
