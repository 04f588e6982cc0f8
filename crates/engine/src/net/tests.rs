use gomoku_rules::{Game, Point};
use proptest::prelude::*;

use super::*;
use crate::{
    board::Board,
    testing::{crowded_game, seeded},
    vectors::Processor,
};

const FILE: &[u8] = include_bytes!("../../net.bin");

/// The best vectors that this processor has, the least that it is assumed to have, and plain Rust.
fn paths() -> [Processor; 3] {
    [
        Processor::new(),
        Processor::baseline(),
        Processor::fallback(),
    ]
}

/// The value, the unrest, and then the score of every empty cell.
fn outputs(tracker: &mut Tracker, board: &Board) -> Vec<i32> {
    let estimate = tracker.evaluate(board);
    let mut scored = Vec::new();
    tracker.score_moves(board, board.empty_cells(), &mut scored);
    let scores = scored.iter().map(|it| it.promise());
    Vec::from_iter([estimate.score, estimate.unrest].into_iter().chain(scores))
}

fn afresh(game: &Game) -> Vec<i32> {
    let board = Board::of_game(game);
    outputs(
        &mut Tracker::on(Processor::fallback(), Net::standard().unwrap(), &board),
        &board,
    )
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_path_kept_current_gives_the_bits_of_a_fresh_portable_one(game in crowded_game()) {
        for path in paths() {
            let mut board = Board::new(game.start());
            let mut tracker = Tracker::on(path, Net::standard().unwrap(), &board);
            for (index, &point) in game.moves().iter().enumerate() {
                board.play(point.into());
                tracker.play(&board);
                if index % 5 == 1 {
                    prop_assert_eq!(outputs(&mut tracker, &board), afresh(&game.truncated(index + 1)));
                }
            }
            for count in (0..game.moves().len()).rev() {
                tracker.undo();
                board.undo();
                if count % 7 == 0 {
                    prop_assert_eq!(outputs(&mut tracker, &board), afresh(&game.truncated(count)));
                }
            }
        }
    }

    #[test]
    fn turning_or_flipping_the_board_leaves_the_value(game in crowded_game(), swaps: bool) {
        let image = |point: &Point| match swaps {
            true => Point::new(point.row(), point.column()),
            false => Point::new(14 - point.column(), point.row()),
        };
        let moves: Vec<_> = game.moves().iter().filter_map(image).collect();
        prop_assert_eq!(afresh(&Game::replay(*game.start(), &moves).unwrap())[0], afresh(&game)[0]);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let with_flipped_bit = |place: usize| {
        let mut bytes = FILE.to_vec();
        bytes[place] ^= 2;
        Net::from_bytes(&bytes).err()
    };
    assert!(Net::from_bytes(FILE).is_ok());
    assert_eq!(with_flipped_bit(0), Some(BadNet::Foreign));
    assert_eq!(with_flipped_bit(4), Some(BadNet::Version(0)));
    assert_eq!(with_flipped_bit(5_000), Some(BadNet::Damaged));
    for length in [6, 16, FILE.len() - 1] {
        assert_eq!(
            Net::from_bytes(&FILE[..length]).err(),
            Some(BadNet::Damaged)
        );
    }
}
