//! Every translation, through the store.

use gomoku_rules::{RuleSet, Turn};

use super::visit::{Visit, two_players};
use crate::{
    input::typed_action,
    store::{Command, profile::Language},
    text::Text,
};

fn in_each_translation(check: impl Fn(&str, Visit)) {
    let read = |tag| {
        let folder = env!("CARGO_MANIFEST_DIR");
        std::fs::read_to_string(format!("{folder}/assets/locales/{tag}.ftl")).unwrap()
    };
    for (language, tag, _) in Language::ALL.into_iter().skip(1) {
        let file = gomoku_catalogue::translation(&read("en"), tag, &read(tag)).unwrap();
        let mut visit = Visit::playing(two_players(RuleSet::Renju));
        visit.play("h8i9").text = Text::of(&file).unwrap();
        assert_eq!(visit.text.language, language);
        check(tag, visit);
    }
}

#[test]
fn each_command_does_what_the_english_one_does_which_works_too() {
    let plain = [
        Text::command_last,
        Text::command_black,
        Text::command_white,
        Text::command_threats,
        Text::command_moves,
        Text::command_status,
        Text::command_repeat,
        Text::command_board,
        Text::command_back,
        Text::command_next,
        Text::command_first,
        Text::command_end,
        Text::command_undo,
        Text::command_redo,
        Text::command_new,
        Text::command_mute,
        Text::command_help,
        Text::command_take_black,
        Text::command_take_white,
        Text::command_add,
        Text::command_hint,
        Text::command_review,
        Text::command_moment,
        Text::command_try,
        Text::command_analyse,
        Text::command_done,
        Text::command_clear,
        Text::command_solution,
        Text::command_promote,
        Text::command_delete,
        Text::command_rotate,
        Text::command_mirror,
        Text::command_variations,
        Text::command_tree,
        Text::command_show,
        Text::command_keep,
        Text::command_numbers,
    ];
    let with_point = [
        Text::command_go,
        Text::command_around,
        Text::command_lines,
        Text::command_remove,
        Text::command_circle,
        Text::command_cross,
        Text::command_square,
        Text::command_triangle,
        Text::command_unmark,
    ];
    let with_words = [Text::command_note, Text::command_title, Text::command_label];
    in_each_translation(|tag, visit| {
        let action = |typed: String| typed_action(&typed, &visit.state, visit.text).expect(&typed);
        let commands = plain
            .map(|word| (word, ""))
            .into_iter()
            .chain(with_point.map(|word| (word, "G7")))
            .chain(with_words.map(|word| (word, " G7 Ab")));
        let help = [
            visit.text.help_typed_commands(),
            visit.text.help_study_commands(),
        ]
        .concat();
        for (word, point) in commands {
            let english = action(format!("{} {point}", word(Text::default())));
            assert_eq!(
                action(word(visit.text).to_uppercase() + point),
                english,
                "{tag}"
            );
            assert!(
                help.contains(word(visit.text)) || word(visit.text) == visit.text.command_help(),
                "{tag}: {}",
                word(visit.text)
            );
        }
    });
}

#[test]
fn a_point_typed_with_a_cyrillic_lookalike_is_read() {
    assert_eq!(
        Visit::playing(two_players(RuleSet::Renju))
            .ask_all("Н8, с3")
            .moves(),
        "h8c3"
    );
}

#[test]
fn a_point_can_be_typed_as_it_is_spelled_out() {
    in_each_translation(|tag, visit| {
        for point in gomoku_rules::Point::all().step_by(16) {
            let spelled = visit.text.spell_letters(&point.to_string());
            assert!(!spelled.is_ascii(), "{tag}");
            let played = Command::Turn(Turn::Stone(point));
            assert_eq!(
                typed_action(&spelled, &visit.state, visit.text),
                Ok(played.into())
            );
        }
    });
}

#[test]
fn answers_hold_no_english_and_no_template() {
    in_each_translation(|tag, mut visit| {
        for question in [
            "last", "black", "lines h8", "around", "threats", "status", "moves", "h8", "undo",
        ] {
            let answer = visit.ask(question);
            let is_foreign = |c: char| c.is_ascii_lowercase() || "{\t".contains(c);
            assert!(
                !answer.is_empty() && !answer.contains(is_foreign),
                "{tag}: {answer}"
            );
        }
    });
}

#[test]
fn russian_gives_a_side_a_capital_only_where_a_sentence_starts() {
    in_each_translation(|tag, mut visit| {
        if tag == "ru" {
            assert_eq!(visit.ask("g7"), "Чёрные G7. Ходят белые.");
            assert!(visit.ask("last").starts_with("Последний ход: чёрные G7."));
        }
    });
}
