//! The tree of moves as it is listed, walked and stored.

use gomoku_rules::Point;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{analysis::analysing, visit::Visit};
use crate::{
    input::{TreeKey, tree_key},
    storage::backup::Backup,
    store::{
        Alert, Command, Step,
        analysis::{Action, Edit, Folds, Item, outline},
        profile::Records,
    },
};

const BRANCHED: &str = "h8, i9, g7, back, back, h9, h10, h11, back, back, g9, first, h8, i10";

fn items(visit: &Visit, folds: &Folds) -> Vec<Item> {
    let it = visit.analysis();
    outline(&it.study.tree, it.node, it.tip, folds)
}

/// Each item as its number and its point, after a dot for each level below the first.
fn printed(visit: &Visit, folds: &Folds) -> String {
    let tree = &visit.analysis().study.tree;
    let print = |it: &Item| {
        let point = tree.turn(it.node).map(String::from).unwrap_or_default();
        format!("{}{}{point}", ".".repeat(it.level - 1), it.number)
    };
    Vec::from_iter(items(visit, folds).iter().map(print)).join(" ")
}

/// The moves on the board after each key.
fn walk(visit: &mut Visit, folds: &mut Folds, keys: &str) -> String {
    let press = |key| {
        let key = tree_key(key, &items(visit, folds), visit.analysis().node);
        let Some(TreeKey::Go { node, is_open }) = key else {
            panic!("{key:?}")
        };
        folds.extend(is_open.map(|it| (node, it)));
        visit.send(Action::Visit(node)).moves()
    };
    Vec::from_iter(keys.split(' ').map(press)).join(" ")
}

fn backup(visit: &Visit) -> String {
    let games = visit.state.profile.games.unconfirmed().cloned().collect();
    serde_json::to_string(&Backup::from(&Records {
        games,
        ..Records::default()
    }))
    .unwrap()
}

#[test]
fn variations_come_under_the_move_that_they_replace() {
    let (mut visit, folds) = (analysing(BRANCHED), &mut Folds::new());
    assert_eq!(
        printed(&visit, folds),
        "0 1h8 2i9 .2h9 ..3h10 ...3g9 ..4h11 .2i10 3g7"
    );
    assert_eq!(
        walk(
            &mut visit,
            folds,
            "ArrowUp ArrowLeft ArrowLeft ArrowDown ArrowLeft ArrowLeft"
        ),
        "h8h9h10h11 h8h9 h8h9 h8i10 h8i9 h8i9"
    );
    assert_eq!(printed(&visit, folds), "0 1h8 2i9 3g7");
    assert_eq!(
        walk(&mut visit, folds, "ArrowRight ArrowRight End Home"),
        "h8i9 h8h9 h8i9g7 "
    );
}

#[test]
fn a_large_tree_lists_only_what_is_near_and_keys_pass_over_closed_lines() {
    let (mut visit, folds) = (analysing("h8"), &mut Folds::new());
    let bottom = Vec::from_iter(Point::all().take(30));
    for &first in &bottom[..20] {
        for &second in &bottom[20..] {
            for &third in &bottom[..2] {
                let line = vec![first, second, third.image(2)];
                visit
                    .send(Action::Edit(Edit::Extend(line)))
                    .send(Command::Step(Step::To(1)));
            }
        }
    }
    assert_eq!(items(&visit, folds).len(), 5 + 19 + 2);
    assert_eq!(
        walk(&mut visit, folds, "ArrowDown ArrowDown ArrowDown"),
        "h8a1 h8b1 h8c1"
    );
}

#[test]
fn a_backup_whose_branch_breaks_the_rules_is_refused() {
    let sound = backup(&analysing(
        "a1, a2, back, b2, b1, b3, c1, b5, d1, b7, o15, o14",
    ));
    for (was, harmed) in [("ooon", "eaon"), ("babc", "babb"), ("aaab<", "aaac<")] {
        let harmed = sound.replace(was, harmed);
        assert!(harmed != sound);
        let read = Backup::read(harmed.as_bytes()).unwrap();
        assert_eq!(read.unwrap_err(), Alert::DamagedGame(1), "{was}");
    }
}

fn command() -> impl Strategy<Value = String> {
    let point = || "[g-j][6-9]";
    prop_oneof![
        8 => point(),
        5 => "back|first|next|end",
        2 => "promote|delete|rotate|mirror|undo|redo",
        2 => "(note|title) \\PC{1,8}",
        2 => "(circle|cross|square|triangle|unmark) [g-j][6-9]|label [g-j][6-9] \\PC{1,3}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_study_survives_storage_and_lists_the_move_shown(commands in prop::collection::vec(command(), 1..60)) {
        let mut visit = analysing("black a1, white o15, title Kept");
        let closed = |visit: &Visit| -> Folds {
            visit.analysis().study.tree.nodes().map(|node| (node, false)).collect()
        };
        for command in commands {
            visit.ask(&command);
            let it = visit.analysis();
            prop_assert!(items(&visit, &closed(&visit)).iter().any(|item| item.node == it.node));
            prop_assert_eq!(items(&visit, &Folds::new()).len(), it.study.tree.nodes().count());
        }
        let study = visit.analysis().study.clone();
        let restored = Backup::read(backup(&visit).as_bytes()).unwrap().unwrap().games;
        let journaled = visit.new_tab().state.profile.games.session(study.id).cloned();
        for stored in [restored[0].session.clone(), journaled].map(Option::unwrap) {
            prop_assert_eq!(stored.tree.pack(), study.tree.pack());
            prop_assert_eq!((stored.tree.start(), &stored.header), (study.tree.start(), &study.header));
        }
    }
}
