//! What is stored opens whole, and what cannot be trusted does not open at all.

use gomoku_rules::Color;

use super::visit::*;
use crate::store::{Action, Envelope, Ledger, Tab};

fn saved_tab() -> String {
    let mut visit = Visit::playing(computer(Color::Black));
    serde_json::to_string(&Envelope::new(&visit.play("h8i9").state.tab)).unwrap()
}

#[test]
fn damaged_or_newer_data_is_refused() {
    let text = saved_tab();
    assert!(open::<Tab>(&text).is_some());
    let harms = [
        ("\"version\":1", "\"version\":2"),
        ("\"i9\"", "\"h8\""),
        ("\"i9\"", "\"add\""),
        ("\"cursor\":2", "\"cursor\":3"),
        ("\"level\":3", "\"level\":9"),
        ("}}", ""),
    ];
    for (sound, harmed) in harms {
        assert!(text.contains(sound), "{sound}");
        assert!(
            open::<Tab>(&text.replace(sound, harmed)).is_none(),
            "{harmed}"
        );
    }
    assert!(open::<Ledger>("null").is_none());
}

#[test]
fn a_new_tab_resumes_the_latest_game_in_progress_and_otherwise_sets_up() {
    let mut visit = Visit::playing(computer(Color::Black));
    assert!(visit.new_tab().state.is_setting_up());
    let mut other = visit.new_tab();
    visit.play("h8i9");
    other.sync(&visit);
    for _ in 0..20 {
        other.play(BLACK_WINS).send(Action::NewGame);
    }
    assert_eq!(other.new_tab().moves(), "h8i9");
    assert!(visit.send(Action::NewGame).new_tab().state.is_setting_up());
}
