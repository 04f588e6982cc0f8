//! What the guide says, and in which order.

use crate::text::Text;

pub struct Chapter {
    /// Its address, after `#guide/`.
    pub id: &'static str,
    pub title: &'static str,
    pub paragraphs: Vec<&'static str>,
    /// Each topic's address, title and words.
    pub topics: Vec<(&'static str, &'static str, &'static str)>,
}

pub fn chapters(t: Text) -> [Chapter; 8] {
    [
        Chapter {
            id: "game",
            title: t.guide_game(),
            paragraphs: vec![],
            topics: vec![
                ("objective", t.guide_objective(), t.guide_objective_text()),
                ("board", t.guide_board(), t.guide_board_text()),
            ],
        },
        Chapter {
            id: "playing",
            title: t.guide_playing(),
            paragraphs: vec![],
            topics: vec![
                ("modes", t.guide_modes(), t.guide_modes_text()),
                ("pointer", t.guide_pointer(), t.guide_pointer_text()),
                ("keyboard", t.guide_keyboard(), t.guide_keyboard_text()),
                ("undo", t.guide_undo(), t.guide_undo_text()),
                ("coach", t.guide_coach(), t.guide_coach_text()),
                ("study", t.guide_study(), t.guide_study_text()),
            ],
        },
        Chapter {
            id: "rules",
            title: t.guide_rules(),
            paragraphs: vec![],
            topics: vec![
                ("freestyle", t.guide_freestyle(), t.guide_freestyle_text()),
                ("standard", t.guide_standard(), t.guide_standard_text()),
                ("renju", t.guide_renju(), t.guide_renju_text()),
                ("passes", t.guide_passes(), t.guide_passes_text()),
            ],
        },
        Chapter {
            id: "openings",
            title: t.guide_openings(),
            paragraphs: vec![t.guide_openings_text()],
            topics: vec![
                ("swap2", t.guide_swap2(), t.guide_swap2_text()),
                ("swap", t.guide_swap(), t.guide_swap_text()),
                ("pro", t.guide_pro(), t.guide_pro_text()),
                ("taraguchi", t.guide_taraguchi(), t.guide_taraguchi_text()),
                ("soosyrv", t.guide_soosyrv(), t.guide_soosyrv_text()),
                ("twins", t.guide_twins(), t.guide_twins_text()),
                ("names", t.guide_names(), t.guide_names_text()),
            ],
        },
        Chapter {
            id: "threats",
            title: t.guide_threats(),
            paragraphs: vec![t.guide_threats_text()],
            topics: vec![
                ("four", t.guide_four(), t.guide_four_text()),
                ("open-four", t.guide_open_four(), t.guide_open_four_text()),
                (
                    "open-three",
                    t.guide_open_three(),
                    t.guide_open_three_text(),
                ),
                (
                    "broken-three",
                    t.guide_broken_three(),
                    t.guide_broken_three_text(),
                ),
                (
                    "four-three",
                    t.guide_four_three(),
                    t.guide_four_three_text(),
                ),
            ],
        },
        Chapter {
            id: "mistakes",
            title: t.guide_mistakes(),
            paragraphs: vec![],
            topics: vec![
                ("wrong-end", t.guide_wrong_end(), t.guide_wrong_end_text()),
                ("lone-four", t.guide_lone_four(), t.guide_lone_four_text()),
                (
                    "broken-line",
                    t.guide_broken_line(),
                    t.guide_broken_line_text(),
                ),
                ("edge", t.guide_edge(), t.guide_edge_text()),
            ],
        },
        Chapter {
            id: "tips",
            title: t.guide_tips(),
            paragraphs: vec![
                t.guide_tip_look(),
                t.guide_tip_twos(),
                t.guide_tip_block(),
                t.guide_tip_fours(),
            ],
            topics: vec![],
        },
        Chapter {
            id: "faq",
            title: t.guide_faq(),
            paragraphs: vec![],
            topics: vec![
                ("stats", t.faq_stats(), t.faq_stats_text()),
                ("levels", t.faq_levels(), t.faq_levels_text()),
                ("offline", t.faq_offline(), t.faq_offline_text()),
                ("friend", t.faq_friend(), t.faq_friend_text()),
                ("first-move", t.faq_first_move(), t.faq_first_move_text()),
            ],
        },
    ]
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Color, Direction, Game, Point, ShapeKind, ShapeKind::*};

    use super::*;
    use crate::components::guide::diagram::DIAGRAMS;

    fn shown(wanted: &str) -> Game {
        let mut parts = DIAGRAMS.iter();
        let game = parts.find(|it| it.topic == wanted).and_then(|it| it.game());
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
        assert!(Text::default().guide_edge_text().contains(&claim));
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
