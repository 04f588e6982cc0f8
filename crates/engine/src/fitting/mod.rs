//! The evaluation and the move scores as sums of weights, and what the net is told,
//! for the program that trains them. This is no stable interface: it changes with the engine.

pub mod net;
pub mod sparring;

use gomoku_rules::{Game, Point};

pub use crate::score::{SCORE_PER_LOGIT, winning_chance};
use crate::{
    board::{Board, COLORS, CROSS_CODES, Cross, Threat},
    fitted::{
        Tracker, WEIGHT_PER_SCORE,
        weights::{HOLDINGS, LENGTH, OFFSETS, Profile},
    },
    fours::Chain,
    offset::{displacement, offset_class},
    score::POLICY_PER_NAT,
    search::LEAF_FUEL,
    style::LONGEST_FOURS,
};

/// How many values [`Term::profile`] takes.
pub const PROFILES: usize = 3;

/// What one number of the weights file stands for.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    /// Whose view it is: either side in freestyle and standard, Renju's Black, or Renju's White.
    pub profile: usize,
    /// Whether the opponent could make an open four or a four-three next.
    pub pressed: bool,
    /// Which of the tables for that case it is in.
    pub table: usize,
    /// What it is the weight of.
    pub subject: Subject,
    /// The stored number that stands for 1 in log-odds.
    pub scale: f32,
}

/// What a weight applies to.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// A cell with these shapes on its four lines, in rising order.
    Shapes([u8; 4]),
    /// A position whose sides hold these kinds of threat, a bit each.
    Holdings(u16),
    /// A move at this class of offset from an earlier one.
    Offset(u8),
    /// Nothing: the weight must be 0.
    Padding,
}

/// Every number of the weights file, in order.
pub fn terms() -> Vec<Term> {
    let mut crosses = vec![Subject::Padding; CROSS_CODES];
    for cross in Cross::all().filter(|cross| cross.0.is_sorted() && cross.code() != 0) {
        crosses[cross.code()] = Subject::Shapes(cross.0.map(|shape| shape as u8));
    }
    let holdings: Vec<_> = (0..HOLDINGS as u16).map(Subject::Holdings).collect();
    let offsets: Vec<_> = (0..OFFSETS as u8).map(Subject::Offset).collect();
    let value =
        [&crosses, &crosses, &holdings].map(|table| (table, SCORE_PER_LOGIT * WEIGHT_PER_SCORE));
    let policy = [&crosses, &crosses, &offsets, &offsets].map(|table| (table, POLICY_PER_NAT));

    let mut terms = Vec::new();
    for (profile, pressed) in (0..PROFILES).flat_map(|profile| [(profile, false), (profile, true)])
    {
        for (table, &(subjects, scale)) in value.iter().chain(&policy).enumerate() {
            let scale = scale as f32;
            terms.extend(subjects.iter().map(|&subject| Term {
                profile,
                pressed,
                table,
                subject,
                scale,
            }));
        }
    }
    terms
}

/// A position as indices into [`terms`].
pub struct Features {
    /// The evaluation is the sum of these. They are absent if the mover wins by fours, which the
    /// search finds out for itself.
    pub value: Option<Vec<u16>>,
    /// The moves that the search would consider, each scored by the sum of four.
    pub moves: Vec<(Point, [u16; 4])>,
}

impl Features {
    /// There are none where threats settle the position and the search consults no weights.
    pub fn of(game: &Game) -> Option<Self> {
        let mut board = Board::of_game(game);
        let (mover, other) = (board.turn(), !board.turn());
        let wins_by_fours = wins_by_fours(&mut board)?;
        let defences = board.defences();
        let code = |cell, color| board.lines().cross(cell, color).code();

        let profile = Profile::of(board.rules(), mover) as usize;
        let base_when = |pressed| (2 * profile + usize::from(pressed)) * LENGTH;

        let base = base_when(board.is_pressed());
        let cells = board.empty_cells().into_iter();
        let cells = cells.flat_map(|cell| [code(cell, mover), CROSS_CODES + code(cell, other)]);
        let value = cells
            .chain([2 * CROSS_CODES + Tracker::new(&board).holdings(&board)])
            .map(|index| (base + index) as u16);

        let base = base_when(defences.is_some()) + 2 * CROSS_CODES + HOLDINGS;
        let [latest, previous] = board.recent();
        let moves = defences
            .unwrap_or_else(|| board.candidates())
            .into_iter()
            .filter_map(|cell| {
                let indices = [
                    code(cell, mover),
                    CROSS_CODES + code(cell, other),
                    2 * CROSS_CODES + offset_class(displacement(cell, latest)),
                    2 * CROSS_CODES + OFFSETS + offset_class(displacement(cell, previous)),
                ];
                Some((cell.point()?, indices.map(|index| (base + index) as u16)))
            });
        Some(Self {
            value: (!wins_by_fours).then(|| value.collect()),
            moves: moves.collect(),
        })
    }
}

/// Whether the mover wins by fours, unless threats settle the position with no search at all.
fn wins_by_fours(board: &mut Board) -> Option<bool> {
    let has_a_four = COLORS.iter().any(|&it| board.holds(it, Threat::Five));
    if has_a_four || board.sure_win().is_some() {
        return None;
    }
    let chain = board.chain_of_fours(LONGEST_FOURS, LEAF_FUEL, &mut Vec::new());
    Some(matches!(chain, Chain::Wins(_)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        fitted::{Policy, weights::FILE},
        score::MAX_EVALUATION,
        testing::{crowded_game, seeded},
    };

    fn sum(indices: &[u16]) -> i32 {
        let weight = |index: usize| i16::from_le_bytes([FILE[2 * index], FILE[2 * index + 1]]);
        indices
            .iter()
            .map(|&index| i32::from(weight(index.into())))
            .sum()
    }

    #[test]
    fn there_is_a_term_for_every_weight() {
        assert_eq!(2 * terms().len(), FILE.len());
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn features_add_up_to_what_the_search_sees(game in crowded_game()) {
            let Some(features) = Features::of(&game) else { return Ok(()) };
            let mut board = Board::of_game(&game);
            if let Some(value) = features.value {
                let score = sum(&value) / WEIGHT_PER_SCORE;
                prop_assert_eq!(score.clamp(-MAX_EVALUATION, MAX_EVALUATION), Tracker::new(&board).evaluate(&board));
            }
            let threatened = board.defences().is_some();
            for (point, indices) in features.moves {
                prop_assert_eq!(sum(&indices), Policy::new(&board, threatened).score(point.into()));
            }
        }
    }
}
