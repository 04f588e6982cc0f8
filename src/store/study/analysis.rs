//! The analysis board's best moves, and setting stones up on it.

use std::rc::Rc;

use gomoku_coach::Analysis;
use gomoku_rules::{BadSetup, Color, Position};

use crate::store::{
    command::Edit,
    scene::{Ring, View},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysing {
    /// The best moves of the position shown, as far as the search has come.
    pub best: Rc<Analysis>,
    pub is_finished: bool,
    /// The colour that a click sets down, while stones are being set up.
    pub brush: Option<Color>,
}

impl Analysing {
    pub(super) fn draw(&self, view: &mut View) {
        let ranked = (1..).zip(&self.best.candidates);
        view.overlay.rings = ranked
            .map(|(rank, it)| (it.point, Ring::Rank(rank)))
            .collect();
        view.in_hand = self.brush.or(view.in_hand);
    }
}

pub(super) fn edited(position: &Position, edit: Edit) -> Result<Position, BadSetup> {
    let (mut rules, mut turn) = (position.rules(), position.turn());
    let [mut black, mut white] =
        [Color::Black, Color::White].map(|color| Vec::from_iter(position.board().stones(color)));
    match edit {
        Edit::Put(point, stone) => {
            for (color, points) in [(Color::Black, &mut black), (Color::White, &mut white)] {
                points.retain(|&other| other != point);
                points.extend((stone == Some(color)).then_some(point));
            }
        }
        Edit::Turn(color) => turn = color,
        Edit::Rules(chosen) => rules = chosen,
        Edit::Clear => (black, white) = Default::default(),
        Edit::Brush(_) => {}
    }
    Position::set_up(rules, &black, &white, turn)
}
