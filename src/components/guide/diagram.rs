//! A small position, drawn for the eye and listed for the ear.

use gomoku_rules::{Color, Game, Position, RuleSet, parse_moves};
use yew::prelude::*;

use crate::{
    picture::{self, Frame},
    speech,
    store::Scene,
    text,
};

/// Columns D to L and rows 6 to 11.
const FRAME: Frame = Frame {
    left: 3,
    bottom: 5,
    columns: 9,
    rows: 6,
    labelled: true,
};

#[derive(Clone, Copy, Default)]
pub struct Diagram {
    pub rules: RuleSet,
    pub black: &'static str,
    pub white: &'static str,
    /// Played from there, Black first, and numbered.
    pub moves: &'static str,
    pub ringed: &'static str,
}

impl Diagram {
    pub fn game(self) -> Option<Game> {
        let [black, white, moves] = [self.black, self.white, self.moves].map(parse_moves);
        let start = Position::set_up(self.rules, &black.ok()?, &white.ok()?, Color::Black);
        Game::replay(start.ok()?, &moves.ok()?).ok()
    }

    pub fn html(self) -> Html {
        let Some(game) = self.game() else {
            return html!();
        };
        let mut marked = parse_moves(self.ringed).unwrap_or_default();
        let mut alt = speech::diagram(&game);
        let mut view = Scene {
            numbered: true,
            ..game.clone().into()
        }
        .view();
        marked
            .iter()
            .for_each(|&point| view.at_mut(point).pending = true);
        marked.extend(game.position().forbidden_points());
        if !marked.is_empty() {
            let marked = speech::list(marked.iter().map(ToString::to_string));
            alt = text::diagram_marked(&alt, &marked);
        }
        let (width, height) = FRAME.size();
        let (width, height) = (width.to_string(), height.to_string());
        html!(<img src={picture::url(&view, FRAME)} {alt} {width} {height} />)
    }
}
