//! Stepping through a game, and who stands better at each step.

use gomoku_coach::Standing;
use gomoku_rules::Color;

use super::catalogue::{Text, sentences};
use crate::store::View;

impl Text {
    /// "Move 8 of 9: White K9.", and who stands better there if a review knows.
    pub fn step(self, view: &View, standings: &[Option<Standing>]) -> String {
        let (game, total) = (view.whole.truncated(view.step), view.whole.moves().len());
        let position = game.moves().last().and_then(|point| {
            let side = self.side(&game.position().board().at(*point)?);
            Some(self.at_move(&view.step, &total, &side, point))
        });
        let ahead = |color, chance: u8| self.standing_opinion(&self.side(&color), &chance);
        let standing = standings
            .get(view.step)
            .copied()
            .flatten()
            .map(|standing| match standing {
                Standing::Won(color) => self.standing_proved(&self.side(&color)),
                Standing::Opinion(chance @ 50..) => ahead(Color::Black, chance),
                Standing::Opinion(chance) => ahead(Color::White, 100 - chance),
                Standing::Drawn => self.sentence(&self.result(&"draw")),
            });
        sentences([
            position.unwrap_or(self.at_the_start().into()),
            standing.unwrap_or_default(),
        ])
    }

    /// The graph in words: each stretch of moves over which its story stays the same.
    pub fn graph_summary(self, standings: &[Option<Standing>]) -> String {
        let story = |standing| match standing {
            Standing::Won(color) => self.stretch_proved(&self.side(&color)),
            Standing::Opinion(70..) => self.stretch_ahead(&self.side(&Color::Black)),
            Standing::Opinion(..=30) => self.stretch_ahead(&self.side(&Color::White)),
            Standing::Opinion(_) => self.stretch_even().into(),
            Standing::Drawn => self.result(&"draw"),
        };
        let stories = standings.iter().enumerate().skip(1);
        let stories = Vec::from_iter(stories.filter_map(|(step, &it)| Some((step, story(it?)))));
        let stretches = stories.chunk_by(|a, b| a.1 == b.1);
        sentences(stretches.map(|stretch| match stretch {
            [(first, story), .., (last, _)] => self.stretch(first, last, story),
            _ => self.stretch_of_one(&stretch[0].0, &stretch[0].1),
        }))
    }
}
