//! Every translation, through the store.

use gomoku_rules::RuleSet;

use super::visit::{Visit, two_players};
use crate::{
    input::typed_action,
    speech,
    store::Action,
    text::{self, Language},
};

fn in_each_translation(check: impl Fn(&str, Visit)) {
    let read = |tag| {
        let folder = env!("CARGO_MANIFEST_DIR");
        std::fs::read_to_string(format!("{folder}/assets/locales/{tag}.ftl")).unwrap()
    };
    for (language, tag, _) in Language::ALL.into_iter().skip(1) {
        let file = gomoku_catalogue::translation(&read("en"), tag, &read(tag)).unwrap();
        assert_eq!(text::install(&file), language);
        let mut visit = Visit::playing(two_players(RuleSet::Renju));
        visit.play("h8i9");
        check(tag, visit);
    }
}

#[test]
fn each_command_does_what_the_english_one_does_which_works_too() {
    let plain = [
        text::command_last,
        text::command_black,
        text::command_white,
        text::command_threats,
        text::command_moves,
        text::command_status,
        text::command_repeat,
        text::command_board,
        text::command_back,
        text::command_next,
        text::command_first,
        text::command_end,
        text::command_undo,
        text::command_redo,
        text::command_new,
        text::command_mute,
        text::command_help,
        text::command_take_black,
        text::command_take_white,
        text::command_add,
        text::command_hint,
        text::command_review,
        text::command_moment,
        text::command_try,
        text::command_analyse,
        text::command_done,
        text::command_clear,
        text::command_solution,
    ];
    let with_point = [
        text::command_go,
        text::command_around,
        text::command_lines,
        text::command_remove,
    ];
    in_each_translation(|tag, visit| {
        let action = |typed: String| typed_action(&typed, &visit.state).expect(&typed);
        let commands = plain
            .map(|word| (word, ""))
            .into_iter()
            .chain(with_point.map(|word| (word, "G7")));
        for (word, point) in commands {
            let english = action(format!("{} {point}", text::in_english(word)));
            assert_eq!(action(word().to_uppercase() + point), english, "{tag}");
            assert!(
                text::help_typed_commands().contains(word()) || word() == text::command_help(),
                "{tag}: {}",
                word()
            );
        }
    });
}

#[test]
fn a_point_can_be_typed_as_it_is_spelled_out() {
    in_each_translation(|tag, visit| {
        for point in gomoku_rules::Point::all().step_by(16) {
            let spelled = speech::spell_letters(&point.to_string());
            assert!(!spelled.is_ascii(), "{tag}");
            let played = Action::Play(crate::store::Turn::Stone(point));
            assert_eq!(typed_action(&spelled, &visit.state), Ok(played));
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
