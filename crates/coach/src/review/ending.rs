//! Which move lost the game.

use gomoku_rules::{Color, Game, Point};
use serde::{Deserialize, Serialize};

use super::{Review, Standing};
use crate::Kind;

/// A smaller fall in a side's chance, in percent, is within the evaluation's noise.
const LEAST_SLIP: u8 = 15;

/// How a game came to be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By the losing moment at this index, after which the winner never let go.
    LostBy {
        /// As in [`Moment::index`](crate::Moment::index).
        index: usize,
    },
    /// No move can be blamed with proof.
    AlreadyLost {
        /// Every position from this many moves on is a proved loss. If a move of the loser led to
        /// it, no other was proved to hold.
        from: usize,
        /// Where the evaluation thinks that it went wrong.
        slip: Option<Slip>,
    },
}

/// The move that cost the loser most, in the evaluation's opinion only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// Its place in the game, from 0.
    pub index: usize,
    /// What the engine would have played.
    pub preferred: Point,
    /// The loser's chance before it, in percent.
    pub before: u8,
    /// And after it.
    pub after: u8,
}

impl Ending {
    /// The ending, once the review shows it. `favourites` has the engine's move in each position.
    pub(super) fn of(game: &Game, review: &Review, favourites: &[Option<Point>]) -> Option<Self> {
        let last = *review.standings.last()?;
        let Standing::Won(winner) = last? else {
            return None;
        };
        let is_won = |count: usize| review.standings[count] == last;
        let turn = |count: usize| match count % 2 {
            0 => game.start().turn(),
            _ => !game.start().turn(),
        };
        for index in (0..game.moves().len()).rev() {
            match review.moment_at(index) {
                Some(moment) if moment.kind == Kind::Losing && turn(index) != winner => {
                    return Some(Self::LostBy { index });
                }
                None if turn(index) != winner || is_won(index) => {}
                _ => break,
            }
        }
        if review.done < review.standings.len() {
            return None;
        }
        let counts = (0..review.standings.len()).rev();
        let from = counts.take_while(|&count| is_won(count)).last()?;
        let slips = (0..from).filter(|&index| turn(index) != winner);
        let slip = slips
            .filter_map(|index| {
                let preferred = favourites[index].filter(|&best| best != game.moves()[index])?;
                Some(Slip {
                    index,
                    preferred,
                    before: chance(review.standings[index]?, !winner),
                    after: chance(review.standings[index + 1]?, !winner),
                })
            })
            .filter(|slip| slip.before >= slip.after + LEAST_SLIP)
            .max_by_key(|slip| slip.before - slip.after);
        Some(Self::AlreadyLost { from, slip })
    }
}

fn chance(standing: Standing, color: Color) -> u8 {
    match (standing, color) {
        (Standing::Opinion(black), Color::Black) => black,
        (Standing::Opinion(black), Color::White) => 100 - black,
        (Standing::Won(winner), _) => 100 * u8::from(winner == color),
        (Standing::Drawn, _) => 50,
    }
}
