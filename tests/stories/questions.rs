//! Holding a position in mind by asking about it.

use gomoku_rules::{Color, RuleSet::Freestyle};

use super::visit::*;
use crate::store::profile::{self, Settings, Verbosity};

fn after_six_moves() -> Visit {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("h8h9i8i9a1j9");
    visit
}

#[test]
fn each_question_has_its_answer() {
    let answers = [
        ("last", "Last move: White J9."),
        ("black", "Black, 3 stones: A1, H8, I8."),
        ("threats", "Black: no threats. White: Open three, H9 to J9."),
        ("row 8", "Row 8: black H8 to I8, both ends open."),
        ("column B", "Column B: empty."),
        ("go a1", "A1, black."),
        ("around o15", "O15, empty. No stones next to it."),
        (
            "around",
            "J9, white, last move. Below left: black I8. Left: white I9.",
        ),
        (
            "status",
            "Freestyle, Level 3. 6 moves played. You are Black. Your move.",
        ),
        (
            "moves",
            "Black H8. White H9. Black I8. White I9. Black A1. White J9.",
        ),
        (
            "lines i9",
            "Row 9: white H9 to J9, both ends open. Column I: black I8, white I9. \
             Rising diagonal: black A1, black H8, white I9. Falling diagonal: white I9 only.",
        ),
    ];
    let mut visit = after_six_moves();
    for (question, answer) in answers {
        assert_eq!(visit.ask(question), answer);
        assert_eq!(visit.ask("repeat"), answer);
    }
}

#[test]
fn a_point_can_be_typed_in_many_ways() {
    for typed in ["h8", " H 8 ", "hotel 8", "Hotel8", "Ｈ８", "ｈｏｔｅｌ　８"] {
        let mut visit = Visit::playing(two_players(Freestyle));
        assert_eq!(visit.ask(typed), "Black H8. White to move.", "{typed}");
    }
}

#[test]
fn bad_input_is_answered_with_its_cause_and_places_nothing() {
    let mut visit = Visit::playing(two_players(Freestyle));
    let answers = [
        ("p3", "No point P3. Use A to O and 1 to 15."),
        ("h16", "No point H16. Use A to O and 1 to 15."),
        ("row 0", "Name a row from 1 to 15."),
        ("column", "Name a column from A to O."),
        ("", "Type a point such as H8, or help."),
        (
            "h8 i9",
            "\"h8 i9\" is not a point or a command. Type help for the list.",
        ),
        (
            "house 8",
            "\"house 8\" is not a point or a command. Type help for the list.",
        ),
        (
            "五目",
            "\"五目\" is not a point or a command. Type help for the list.",
        ),
    ];
    for (typed, answer) in answers {
        assert_eq!(visit.ask(typed), answer);
    }
    assert_eq!(visit.moves(), "");
}

#[test]
fn verbosity_and_spelling_shape_an_announcement() {
    let cases = [
        (Verbosity::Brief, false, "You A1. White J9."),
        (
            Verbosity::Normal,
            true,
            "You alpha 1. White juliet 9. Your move.",
        ),
        (
            Verbosity::Detailed,
            false,
            "You A1. White J9. Open three, H9 to J9. Your move.",
        ),
    ];
    for (verbosity, spell_letters, said) in cases {
        let mut visit = Visit::playing(computer(Color::Black));
        let settings = Settings {
            verbosity,
            spell_letters,
            ..Settings::default()
        };
        visit
            .send(profile::Action::Configure(settings))
            .play("h8h9i8i9")
            .hear();
        assert_eq!(visit.play("a1j9").hear(), said);
        assert!(visit.play("a3k9a5l9").hear().contains("Computer wins."));
    }
}
