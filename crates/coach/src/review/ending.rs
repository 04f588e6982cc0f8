//! Which move lost the game.

use gomoku_rules::{Color, Game, Point};

use super::findings::{Ending, Review, Slip, Standing};
use crate::{Kind, Win, judge::Proof};

/// A smaller fall in a side's chance, in percent, is within the evaluation's noise.
const LEAST_SLIP: u8 = 15;

impl Ending {
    /// The ending, once the review shows it. `proofs` has each position's proved win.
    pub(super) fn of(game: &Game, review: &Review, proofs: &[Option<Proof>]) -> Option<Self> {
        let winner = winner(review)?;
        let is_won = |count: usize| review.standings[count] == Some(Standing::Won(winner));
        for index in (0..game.moves().len()).rev() {
            review.standings[index]?;
            let is_losers = mover(game, index) != winner;
            match review.moment_at(index) {
                Some(moment) if moment.kind == Kind::Losing && is_losers => {
                    return Some(Self::LostBy { index });
                }
                None if is_losers || is_won(index) => {}
                _ => break,
            }
        }
        let counts = (0..review.standings.len()).rev();
        let from = counts.take_while(|&count| is_won(count)).last()?;
        let proof = proofs[from].clone();
        Some(Self::AlreadyLost {
            from,
            win: proof.and_then(|proof| Win::new(&game.truncated(from), winner, proof)),
            slip: None,
        })
    }
}

impl Slip {
    /// The loser's worst move in a finished review. `favourites` has the engine's moves.
    pub(super) fn worst(
        game: &Game,
        review: &Review,
        favourites: &[Option<Point>],
    ) -> Option<Self> {
        let loser = !winner(review)?;
        let moves = game.moves().iter().enumerate();
        moves
            .filter(|&(index, _)| mover(game, index) == loser)
            .filter_map(|(index, &played)| {
                Some(Self {
                    index,
                    preferred: favourites[index].filter(|&best| best != played)?,
                    before: chance(review.standings[index]?, loser),
                    after: chance(review.standings[index + 1]?, loser),
                })
            })
            .filter(|slip| review.moment_at(slip.index).is_none())
            .filter(|slip| slip.before >= slip.after + LEAST_SLIP)
            .max_by_key(|slip| slip.before - slip.after)
    }
}

fn winner(review: &Review) -> Option<Color> {
    match review.standings.last()? {
        &Some(Standing::Won(winner)) => Some(winner),
        _ => None,
    }
}

fn mover(game: &Game, index: usize) -> Color {
    match index % 2 {
        0 => game.start().turn(),
        _ => !game.start().turn(),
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
