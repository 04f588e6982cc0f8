//! Fifth moves. White picks the worst that is offered, so N offers are worth the Nth best.

use gomoku_rules::{Game, Opening, Point, Turn};

use super::{
    by_nearness,
    sight::{Sight, WHOLE},
};
use crate::stone::after;

/// Black's best fifth moves that are not yet offered, no two of them symmetric, with their scores.
pub async fn best(
    sight: &mut Sight,
    opening: Opening,
    game: &Game,
    count: usize,
    nodes: u64,
) -> Vec<(Point, i32)> {
    let is_new = |&point: &Point| {
        opening
            .twins(point)
            .all(|it| it >= point && !opening.offers().contains(&it))
    };
    let points = by_nearness(game, game.position().legal_points().filter(is_new));
    sight.best(game, &points, count, nodes).await
}

/// The number that leaves Black least to gain, by swapping or by staying.
pub async fn declare(sight: &mut Sight, opening: Opening, game: &Game) -> Option<Turn> {
    let numbers = opening.choices();
    let fifths = best(sight, opening, game, numbers.len(), WHOLE).await;
    Some(
        *numbers
            .iter()
            .zip(fifths)
            .min_by_key(|(_, fifth)| fifth.1.abs())?
            .0,
    )
}

/// The offers that are still due, or a swap if they leave Black worse off.
pub async fn offer(sight: &mut Sight, opening: Opening, game: &Game, count: u8) -> Vec<Turn> {
    let due = usize::from(count) - opening.offers().len();
    let mut fifths = best(sight, opening, game, due, WHOLE).await;
    if opening.choices().contains(&Turn::Swap) && fifths.last().is_some_and(|it| it.1 < 0) {
        return vec![Turn::Swap];
    }
    // Their order would tell which to pick.
    fifths.sort_unstable();
    fifths.into_iter().map(|it| Turn::Offer(it.0)).collect()
}

pub async fn pick(sight: &mut Sight, opening: Opening, game: &Game) -> Option<Point> {
    let (offers, mut values) = (opening.offers(), Vec::new());
    if let [only] = *offers {
        return Some(only);
    }
    for &point in offers {
        values.push((
            sight
                .value(&after(game, point)?, WHOLE / offers.len() as u64)
                .await,
            point,
        ));
    }
    Some(values.into_iter().min()?.1)
}
