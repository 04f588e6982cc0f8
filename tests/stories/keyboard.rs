//! The key map.

use gomoku_rules::RuleSet::Freestyle;

use super::visit::*;
use crate::{
    input::{Focused, Key, key_action},
    store::{
        Command, Destination, Page,
        profile::{self, Settings},
        ui,
    },
};

fn key<'a>(name: &'a str, code: &'a str) -> Key<'a> {
    Key {
        name,
        code,
        shift: false,
        repeat: false,
    }
}

fn visit() -> Visit {
    let mut visit = Visit::playing(two_players(Freestyle));
    visit
        .play("c8h12l4e5")
        .send(ui::Action::MoveCursor(point("h8")));
    visit
}

#[test]
fn keys_move_the_cursor_from_the_centre() {
    let shifted = |name, code| Key {
        shift: true,
        ..key(name, code)
    };
    let cases = [
        (key("ArrowUp", ""), "h9"),
        (key("q", "KeyQ"), "g9"),
        (key("e", "KeyE"), "i9"),
        (key("z", "KeyZ"), "g7"),
        (key("c", "KeyC"), "i7"),
        (key("a", "KeyQ"), "g9"),
        (key("Home", ""), "a8"),
        (key("PageDown", ""), "h1"),
        (shifted("ArrowLeft", ""), "c8"),
        (shifted("C", "KeyC"), "l4"),
        (shifted("L", "KeyL"), "e5"),
        (key("b", "KeyB"), "l4"),
        (key("w", "KeyW"), "e5"),
    ];
    for (key, target) in cases {
        let action = key_action(key, Focused::Board, &visit().state);
        assert_eq!(
            action,
            Some(ui::Action::MoveCursor(point(target)).into()),
            "{key:?}"
        );
    }
}

#[test]
fn the_cursor_does_not_wrap_but_the_tour_of_stones_does() {
    let mut visit = visit();
    visit.send(ui::Action::MoveCursor(point("o1")));
    let target = |key| key_action(key, Focused::Board, &visit.state);
    assert_eq!(
        target(key("ArrowRight", "")),
        Some(ui::Action::MoveCursor(point("o1")).into())
    );
    assert_eq!(
        target(key("w", "KeyW")),
        Some(ui::Action::MoveCursor(point("h12")).into())
    );
}

#[test]
fn n_starts_a_game_only_when_it_is_meant_to() {
    let fires = |key, focused, visit: &Visit| {
        key_action(key, focused, &visit.state) == Some(Command::New.into())
    };
    let n = key("n", "KeyN");
    assert!(fires(n, Focused::Page, &visit()));
    assert!(fires(key("т", "KeyN"), Focused::Board, &visit()));
    assert!(!fires(n, Focused::Field, &visit()));
    assert!(!fires(Key { repeat: true, ..n }, Focused::Page, &visit()));
    assert!(!fires(
        n,
        Focused::Page,
        visit().send(Destination::Page(Page::Guide))
    ));
    let off = profile::Action::Configure(Settings {
        shortcuts: false,
        ..Settings::default()
    });
    assert!(!fires(n, Focused::Board, visit().send(off)));
}
