//! What the guide says, and in which order.

use gomoku_rules::RuleSet;

use super::diagram::Diagram;
use crate::text;

pub enum Part {
    Text(&'static str),
    Topic {
        /// Its address, after `#guide/`.
        id: &'static str,
        title: &'static str,
        text: &'static str,
        diagram: Option<Diagram>,
    },
}

impl Part {
    fn showing(mut self, shown: Diagram) -> Self {
        if let Self::Topic { diagram, .. } = &mut self {
            *diagram = Some(shown);
        }
        self
    }
}

fn topic(id: &'static str, title: &'static str, text: &'static str) -> Part {
    Part::Topic {
        id,
        title,
        text,
        diagram: None,
    }
}

fn stones(black: &'static str, white: &'static str, ringed: &'static str) -> Diagram {
    Diagram {
        black,
        white,
        ringed,
        ..Diagram::default()
    }
}

fn played(black: &'static str, white: &'static str, moves: &'static str) -> Diagram {
    Diagram {
        moves,
        ..stones(black, white, "")
    }
}

/// Each chapter's address, title and parts.
pub fn chapters() -> [(&'static str, &'static str, Vec<Part>); 7] {
    [
        ("game", text::guide_game(), game()),
        ("playing", text::guide_playing(), playing()),
        ("rules", text::guide_rules(), rules()),
        ("threats", text::guide_threats(), threats()),
        ("mistakes", text::guide_mistakes(), mistakes()),
        ("tips", text::guide_tips(), tips()),
        ("faq", text::guide_faq(), faq()),
    ]
}

fn game() -> Vec<Part> {
    vec![
        topic(
            "objective",
            text::guide_objective(),
            text::guide_objective_text(),
        )
        .showing(played("f6g7h8i9", "g8h7i8h9", "j10")),
        topic("board", text::guide_board(), text::guide_board_text()),
    ]
}

fn playing() -> Vec<Part> {
    vec![
        topic("modes", text::guide_modes(), text::guide_modes_text()),
        topic("pointer", text::guide_pointer(), text::guide_pointer_text()),
        topic(
            "keyboard",
            text::guide_keyboard(),
            text::guide_keyboard_text(),
        ),
        topic("undo", text::guide_undo(), text::guide_undo_text()),
        topic("coach", text::guide_coach(), text::guide_coach_text()),
    ]
}

fn rules() -> Vec<Part> {
    let double_three = Diagram {
        rules: RuleSet::Renju,
        ..stones("g8i8h7h9", "f10j6e7k10", "")
    };
    vec![
        topic(
            "freestyle",
            text::guide_freestyle(),
            text::guide_freestyle_text(),
        ),
        topic(
            "standard",
            text::guide_standard(),
            text::guide_standard_text(),
        )
        .showing(stones("e8f8g8i8j8", "f9g7i9j7", "h8")),
        topic("renju", text::guide_renju(), text::guide_renju_text()).showing(double_three),
        topic("swap2", text::guide_swap2(), text::guide_swap2_text()),
    ]
}

fn threats() -> Vec<Part> {
    vec![
        Part::Text(text::guide_threats_text()),
        topic("four", text::guide_four(), text::guide_four_text())
            .showing(stones("f8g8h8i8", "e8", "j8")),
        topic(
            "open-four",
            text::guide_open_four(),
            text::guide_open_four_text(),
        )
        .showing(stones("f8g8h8i8", "", "e8j8")),
        topic(
            "open-three",
            text::guide_open_three(),
            text::guide_open_three_text(),
        )
        .showing(stones("g8h8i8", "", "f8j8")),
        topic(
            "broken-three",
            text::guide_broken_three(),
            text::guide_broken_three_text(),
        )
        .showing(stones("f8g8i8", "", "e8h8j8")),
        topic(
            "four-three",
            text::guide_four_three(),
            text::guide_four_three_text(),
        )
        .showing(played("e8f8g8h9h10", "d8", "h8")),
    ]
}

fn mistakes() -> Vec<Part> {
    vec![
        topic(
            "wrong-end",
            text::guide_wrong_end(),
            text::guide_wrong_end_text(),
        )
        .showing(stones("f8g8h8j9j10", "e8", "j8")),
        topic(
            "lone-four",
            text::guide_lone_four(),
            text::guide_lone_four_text(),
        )
        .showing(played("f8g8h8", "e8j7j9", "i8j8")),
        topic(
            "broken-line",
            text::guide_broken_line(),
            text::guide_broken_line_text(),
        )
        .showing(stones("f7g8i10", "h7i8", "h9")),
        topic("edge", text::guide_edge(), text::guide_edge_text()),
    ]
}

fn tips() -> Vec<Part> {
    let tips = [
        text::guide_tip_look(),
        text::guide_tip_twos(),
        text::guide_tip_block(),
        text::guide_tip_fours(),
    ];
    tips.map(Part::Text).into()
}

fn faq() -> Vec<Part> {
    vec![
        topic("stats", text::faq_stats(), text::faq_stats_text()),
        topic("levels", text::faq_levels(), text::faq_levels_text()),
        topic("offline", text::faq_offline(), text::faq_offline_text()),
        topic("friend", text::faq_friend(), text::faq_friend_text()),
        topic(
            "first-move",
            text::faq_first_move(),
            text::faq_first_move_text(),
        ),
    ]
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Color, Direction, Game, Point, ShapeKind, ShapeKind::*};

    use super::*;

    fn shown(wanted: &str) -> Game {
        let mut parts = chapters().into_iter().flat_map(|(_, _, parts)| parts);
        let game = parts.find_map(|part| match part {
            Part::Topic { id, diagram, .. } if id == wanted => diagram?.game(),
            _ => None,
        });
        game.unwrap_or_else(|| panic!("{wanted} has no legal diagram"))
    }

    fn shapes(game: &Game, color: Color) -> Vec<ShapeKind> {
        let shapes = game.position().shapes(color);
        shapes.iter().map(|shape| shape.kind).collect()
    }

    #[test]
    fn each_threat_is_what_its_title_says() {
        let cases: [(_, &[_]); 6] = [
            ("four", &[Four]),
            ("open-four", &[OpenFour]),
            ("open-three", &[OpenThree]),
            ("broken-three", &[BrokenThree]),
            ("four-three", &[Four, OpenThree]),
            ("broken-line", &[BrokenThree]),
        ];
        for (id, expected) in cases {
            assert_eq!(shapes(&shown(id), Color::Black), expected, "{id}");
        }
    }

    #[test]
    fn a_stone_lies_on_as_many_fives_as_the_guide_says() {
        let [middle, edge, corner] = ["h8", "h1", "a1"].map(|name| {
            let point: Point = name.parse().unwrap();
            let places = Direction::ALL
                .into_iter()
                .flat_map(|way| (0..5).map(move |place| (way, place)));
            places
                .filter(|&(way, place)| {
                    point
                        .step(way, -place)
                        .and(point.step(way, 4 - place))
                        .is_some()
                })
                .count()
        });
        let claim = format!(
            "on {middle} possible fives, one halfway along an edge on {edge}, and one in a corner on {corner}."
        );
        assert!(text::guide_edge_text().contains(&claim));
    }

    #[test]
    fn the_other_diagrams_show_what_their_text_says() {
        assert_eq!(
            shown("objective").outcome().unwrap().winner(),
            Some(Color::Black)
        );
        let forbidden: Vec<_> = shown("renju").position().forbidden_points().collect();
        assert_eq!(forbidden, ["h8".parse().unwrap()]);
        assert_eq!(shapes(&shown("lone-four"), Color::White), [OpenThree]);

        let mut wrong_end = shown("wrong-end");
        wrong_end.play("j8".parse().unwrap()).unwrap();
        assert_eq!(shapes(&wrong_end, Color::Black), [Four, OpenThree]);
    }
}
