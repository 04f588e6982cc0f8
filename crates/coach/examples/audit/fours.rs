//! Fives and runs of fours, by the rules alone.

use std::collections::HashSet;

use gomoku_rules::{Color, Direction, Game, Point, Position};

/// Whether these moves win for the side to move, each but the last a four with one answer.
pub fn wins_by(game: &Game, fours: &[Point]) -> bool {
    let (mut game, attacker) = (game.clone(), game.position().turn());
    for &four in fours {
        if game.play(four).is_err() || game.outcome().is_some() {
            break;
        }
        let position = *game.position();
        if !all_five_points(&position, !attacker).is_empty() {
            return false;
        }
        match five_points(&position, four).collect::<Vec<_>>()[..] {
            [] => return false,
            [block] if game.play(block).is_ok() => {}
            // The block is forbidden, or there are two points to block.
            _ => return true,
        }
    }
    game.outcome().and_then(|outcome| outcome.winner()) == Some(attacker)
}

/// Whether the side to move wins by fours within `plies`, in any order.
pub fn wins_by_fours(game: &Game, plies: u8) -> bool {
    has_fours(game, plies, &mut HashSet::new())
}

fn has_fours(game: &Game, plies: u8, seen: &mut HashSet<Position>) -> bool {
    let (position, attacker) = (game.position(), game.position().turn());
    if game.outcome().is_some() || plies == 0 || !seen.insert(*position) {
        return false;
    }
    if !all_five_points(position, attacker).is_empty() {
        return true;
    }
    let mut moves = position.board().empty_points();
    plies >= 3
        && moves.any(|point| {
            let Some(next) = after(game, point).filter(|next| next.outcome().is_none()) else {
                return false;
            };
            let Some(block) = five_points(next.position(), point).next() else {
                return false;
            };
            all_five_points(next.position(), !attacker).is_empty()
                && after(&next, block).is_none_or(|later| has_fours(&later, plies - 2, seen))
        })
}

pub fn all_five_points(position: &Position, color: Color) -> Vec<Point> {
    let stones = position.board().stones(color);
    Vec::from_iter(stones.flat_map(|stone| five_points(position, stone)))
}

/// The empty points that make a five through a stone.
fn five_points(position: &Position, stone: Point) -> impl Iterator<Item = Point> {
    let (board, color) = (position.board(), position.board().at(stone));
    let run = move |from: Point, direction, sign| {
        let ray = from.ray(direction, sign);
        ray.take_while(|&next| board.at(next) == color).count()
    };
    let rays = Direction::ALL.into_iter().flat_map(|d| [(d, 1), (d, -1)]);
    rays.filter_map(move |(direction, sign)| {
        let end = stone.step(direction, sign * (run(stone, direction, sign) as i32 + 1))?;
        let length = run(end, direction, 1) + 1 + run(end, direction, -1);
        (board.at(end).is_none() && position.rules().wins(color?, length)).then_some(end)
    })
}

pub fn after(game: &Game, point: Point) -> Option<Game> {
    let mut next = game.clone();
    next.play(point).is_ok().then_some(next)
}
