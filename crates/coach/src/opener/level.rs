//! Moves that leave the other seat nothing to gain. A tilt is how much one leaves it all the same.

use gomoku_rules::{Game, Opening, OpeningRule, Point, Turn};

use super::{
    LEVEL, allowed, offers,
    sight::{Sight, WHOLE},
};
use crate::stone::after;

const NEAR_POINTS: usize = 32;
const THIRDS_TRIED: u64 = 3;
const FOURTHS_TRIED: usize = 8;
const FINALISTS: usize = 3;

/// One of the first stones. Any will do, but after the third there must be a level fourth.
pub async fn early(sight: &mut Sight, opening: Opening, game: &Game) -> Option<Point> {
    let mut points = allowed(opening, game);
    points.truncate(NEAR_POINTS);
    sight.rng.shuffle(&mut points);
    if game.moves().len() != 2 || !opening.rule().has_offers() {
        return points.first().copied();
    }
    let mut tilts = Vec::new();
    for point in points.into_iter().take(THIRDS_TRIED as usize) {
        let mut game = game.clone();
        let opening = opening.take(Turn::Stone(point), &mut game).ok()?;
        let (_, tilt) = fourth(sight, opening, &game, WHOLE / THIRDS_TRIED).await?;
        tilts.push((tilt, point));
        if tilt <= LEVEL {
            break;
        }
    }
    Some(tilts.into_iter().min()?.1)
}

/// A fourth move before offers, and its tilt. It takes the first that is level, and so varies.
pub async fn fourth(
    sight: &mut Sight,
    opening: Opening,
    game: &Game,
    nodes: u64,
) -> Option<(Point, i32)> {
    let mut points = allowed(opening, game);
    points.retain(|&point| opening.twins(point).all(|it| it >= point));
    let mut fourths = sight.best(game, &points, FOURTHS_TRIED, nodes / 5).await;
    sight.rng.shuffle(&mut fourths);
    let mut tilts = Vec::new();
    for (point, _) in fourths {
        let mut game = game.clone();
        let opening = opening.take(Turn::Stone(point), &mut game).ok()?;
        let is_soosyrv = opening.rule() == OpeningRule::Soosyrv8;
        let fifths = offers::best(
            sight,
            opening,
            &game,
            if is_soosyrv { 8 } else { 10 },
            nodes / 10,
        )
        .await;
        let nearest = fifths.iter().map(|it| it.1.abs()).min()?;
        // Under Taraguchi it is Black who decides whether to make offers.
        let tilt = if is_soosyrv {
            nearest
        } else {
            nearest.max(fifths.last()?.1)
        };
        tilts.push((tilt, point));
        if tilt <= LEVEL / 2 {
            break;
        }
    }
    tilts.into_iter().min().map(|(tilt, point)| (point, tilt))
}

/// Under Taraguchi: ten offers if even the tenth is good, and else a level move or a swap.
pub async fn fifth(
    sight: &mut Sight,
    opening: Opening,
    game: &Game,
    is_idle_swap: bool,
) -> Option<Turn> {
    let &[swap, ten] = opening.choices() else {
        return stone(sight, opening, game, WHOLE).await.map(Turn::Stone);
    };
    let fifths = offers::best(sight, opening, game, 10, WHOLE).await;
    let playable = fifths
        .iter()
        .filter(|it| opening.after(Turn::Stone(it.0)).is_some());
    Some(match playable.min_by_key(|it| it.1.abs()) {
        _ if fifths.last()?.1 > -LEVEL / 2 => ten,
        Some(&(point, score)) if score.abs() <= LEVEL && !is_idle_swap => Turn::Stone(point),
        _ => swap,
    })
}

/// The stone after which a choice of colour is worth least.
pub async fn stone(sight: &mut Sight, opening: Opening, game: &Game, nodes: u64) -> Option<Point> {
    let mut points = allowed(opening, game);
    for (count, kept) in [(2 * NEAR_POINTS, FINALISTS), (FINALISTS, 1)] {
        let mut tilts = Vec::new();
        for &point in points.iter().take(count) {
            let value = sight
                .value(&after(game, point)?, nodes / 2 / count as u64)
                .await;
            tilts.push((value.abs(), point));
        }
        tilts.sort_unstable();
        points = tilts.into_iter().take(kept).map(|it| it.1).collect();
    }
    points.pop()
}
