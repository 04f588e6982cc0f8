//! The computer's part in an opening rule.
//!
//! Whoever may swap takes the better colour, so until the colours are settled the best move is the
//! one that leaves neither better.

mod level;
mod offers;
mod sight;

use fastrand::Rng;
use gomoku_engine::{Level, balanced_opening};
use gomoku_rules::{Color, Duty, Game, Opening, OpeningRule, Point, Turn};

use self::sight::{Sight, WHOLE};
use crate::{Coach, Job, stone::after};

/// A score this near to zero is as level as a short search can tell.
const LEVEL: i32 = 40;
/// Where nothing speaks for or against a swap, one in so many is made.
const IDLE_SWAPS: u8 = 3;

impl Coach {
    /// The turns that the computer takes at `level`, where `opening` and `game` stand after the same
    /// turns. There are several when it proposes stones or makes offers, and none until it is finished.
    ///
    /// ```
    /// use gomoku_coach::Coach;
    /// use gomoku_engine::Level;
    /// use gomoku_rules::{Color, Game, Opening, OpeningRule, RuleSet};
    ///
    /// let (mut game, mut opening) = (Game::new(RuleSet::Renju), Opening::new(OpeningRule::Soosyrv8, Color::Black));
    /// while !opening.is_free() {
    ///     for turn in Coach::with_net(None).open(opening, &game, Level::ALL[0], 7).finish() {
    ///         opening = opening.take(turn, &mut game)?;
    ///     }
    /// }
    /// assert_eq!(game.moves().len(), 5);
    /// # Ok::<(), gomoku_rules::BadTurn>(())
    /// ```
    pub fn open(&self, opening: Opening, game: &Game, level: Level, seed: u64) -> Job<Vec<Turn>> {
        let (game, mut rng) = (game.clone(), Rng::with_seed(seed));
        // One seed serves a whole game, and each of its turns draws differently.
        (0..game.moves().len()).for_each(|_| rng = rng.fork());
        let mut sight = Sight::new(self, level, rng);
        Job::new(Vec::new(), async move |turns| {
            turns.replace(decide(&mut sight, opening, &game).await.unwrap_or_default());
        })
    }
}

async fn decide(sight: &mut Sight, opening: Opening, game: &Game) -> Option<Vec<Turn>> {
    let may_swap = opening.choices().contains(&Turn::Swap);
    let is_idle_swap = may_swap && sight.rng.u8(..IDLE_SWAPS) == 0;
    let swap_or = |is_better, point| {
        if may_swap && is_better {
            Turn::Swap
        } else {
            Turn::Stone(point)
        }
    };
    let turn = match (opening.duty(), game.moves().len()) {
        (Duty::Propose(count), _) => return propose(sight, opening, game, count).await,
        (Duty::Choose, _) => match sight.value(game, WHOLE / 2).await {
            0.. => Turn::Take(Color::Black),
            _ => Turn::Take(Color::White),
        },
        (Duty::Declare, _) => offers::declare(sight, opening, game).await?,
        (Duty::Offer(count), _) => return Some(offers::offer(sight, opening, game, count).await),
        (Duty::Pick, _) => Turn::Stone(offers::pick(sight, opening, game).await?),
        (Duty::Place, 0..=2) if is_idle_swap => Turn::Swap,
        (Duty::Place, 0..=2) => Turn::Stone(level::early(sight, opening, game).await?),
        (Duty::Place, 3) => {
            let (point, tilt) = level::fourth(sight, opening, game, WHOLE).await?;
            swap_or(tilt > LEVEL || is_idle_swap, point)
        }
        (Duty::Place, 4) => level::fifth(sight, opening, game, is_idle_swap).await?,
        _ => {
            let (point, score) = *sight
                .best(game, &allowed(opening, game), 3, WHOLE / 2)
                .await
                .first()?;
            swap_or(score < 0, point)
        }
    };
    Some(vec![turn])
}

async fn propose(
    sight: &mut Sight,
    mut opening: Opening,
    game: &Game,
    count: usize,
) -> Option<Vec<Turn>> {
    let (mut game, mut turns) = (game.clone(), Vec::new());
    let is_anywhere = opening.rule() != OpeningRule::Soosyrv8;
    let drawn = (is_anywhere && game.moves().is_empty())
        .then(|| balanced_opening(game.start().rules(), count, sight.rng.u64(..)));
    for placed in game.moves().len()..count {
        let is_last = placed + 1 == count;
        let point = match &drawn {
            Some(drawn) if !is_last => drawn.moves()[placed],
            _ if is_anywhere && is_last => level::stone(sight, opening, &game, WHOLE).await?,
            _ => level::early(sight, opening, &game).await?,
        };
        opening = opening.take(Turn::Stone(point), &mut game).ok()?;
        turns.push(Turn::Stone(point));
    }
    Some(turns)
}

/// The points that may be played or offered, the nearest to the stones first.
fn allowed(opening: Opening, game: &Game) -> Vec<Point> {
    let is_allowed = |&point: &Point| {
        opening.after(opening.turn_at(point)).is_some() && after(game, point).is_some()
    };
    by_nearness(game, Point::all().filter(is_allowed))
}

fn by_nearness(game: &Game, points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut points = Vec::from_iter(points);
    points.sort_by_cached_key(|point| {
        let distance = |stone: &Point| {
            (stone.column() - point.column()).pow(2) + (stone.row() - point.row()).pow(2)
        };
        game.moves().iter().map(distance).sum::<i32>()
    });
    points
}
