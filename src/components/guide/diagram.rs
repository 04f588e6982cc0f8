//! A small position, drawn for the eye and listed for the ear.

use gomoku_rules::{Color, Game, Position, RuleSet, parse_moves};
use yew::prelude::*;

use crate::{
    picture::{self, Frame},
    store::Scene,
    text::Text,
};

/// Columns D to L and rows 6 to 11.
const FRAME: Frame = Frame {
    left: 3,
    bottom: 5,
    columns: 9,
    rows: 6,
    labelled: true,
};

#[derive(Clone, Copy)]
pub struct Diagram {
    pub topic: &'static str,
    /// Black's stones, White's, the moves played from there, and the points that are ringed.
    points: [&'static str; 4],
}

const fn diagram(topic: &'static str, points: [&'static str; 4]) -> Diagram {
    Diagram { topic, points }
}

pub const DIAGRAMS: [Diagram; 18] = [
    diagram("objective", ["f6g7h8i9", "g8h7i8h9", "j10", ""]),
    diagram("standard", ["e8f8g8i8j8", "f9g7i9j7", "", "h8"]),
    diagram("renju", ["g8i8h7h9", "f10j6e7k10", "", ""]),
    diagram("swap2", ["", "", "h8i9k7g7f10", ""]),
    diagram("swap", ["", "", "h8i9k7", ""]),
    diagram("pro", ["", "", "h8i9k8", "f6j6f10j10"]),
    diagram("taraguchi", ["", "", "h8i9g7g9", "h9h7i7f6g8i8f8g6h6j9"]),
    diagram("soosyrv", ["", "", "h8h9j10i9", "g9j9i8"]),
    diagram("twins", ["", "", "h8h9h6h10", "g8i8"]),
    diagram("names", ["", "", "h8h9i9", ""]),
    diagram("four", ["f8g8h8i8", "e8", "", "j8"]),
    diagram("open-four", ["f8g8h8i8", "", "", "e8j8"]),
    diagram("open-three", ["g8h8i8", "", "", "f8j8"]),
    diagram("broken-three", ["f8g8i8", "", "", "e8h8j8"]),
    diagram("four-three", ["e8f8g8h9h10", "d8", "h8", ""]),
    diagram("wrong-end", ["f8g8h8j9j10", "e8", "", "j8"]),
    diagram("lone-four", ["f8g8h8", "e8j7j9", "i8j8", ""]),
    diagram("broken-line", ["f7g8i10", "h7i8", "", "h9"]),
];

impl Diagram {
    pub fn game(self) -> Option<Game> {
        let [black, white, moves, _] = self.points.map(parse_moves);
        // A topic on a rule set is shown under it.
        let rules: RuleSet = self.topic.parse().unwrap_or_default();
        let start = Position::set_up(rules, &black.ok()?, &white.ok()?, Color::Black);
        Game::replay(start.ok()?, &moves.ok()?).ok()
    }

    pub fn html(self, text: Text) -> Html {
        let Some(game) = self.game() else {
            return html!();
        };
        let mut marked = parse_moves(self.points[3]).unwrap_or_default();
        let mut alt = text.diagram(&game);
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
            let marked = text.listed(marked);
            alt = text.diagram_marked(&alt, &marked);
        }
        let (width, height) = FRAME.size();
        let (width, height) = (width.to_string(), height.to_string());
        html!(<img src={picture::url(&view, FRAME)} {alt} {width} {height} />)
    }
}
