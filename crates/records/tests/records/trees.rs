//! Branches, notes and marks, through SGF and RenLib.

use gomoku_records::{Library, Study, write_lib, write_link, write_sgf, write_sgf_study};
use gomoku_rules::{Mark, NodeId, Point, Position, RuleSet, Tree, TreeBuilder, Turn};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{lines, omissions, point, study};

type Node = (Vec<Turn>, String, Vec<(Point, Mark)>);

/// Each node in order, with all that it holds.
fn contents(tree: &Tree) -> Vec<Node> {
    let node = |it| {
        (
            tree.turns(it),
            tree.note(it).into(),
            tree.marks(it).to_vec(),
        )
    };
    tree.nodes().map(node).collect()
}

fn any_tree(shapes: Vec<Mark>) -> impl Strategy<Value = Tree> {
    let point = || (0..4, 12..15).prop_map(|(column, row)| Point::new(column, row).unwrap());
    let note = r"[a-c\]\[\\:();Ж棋😀]([a\]\\ \n<棋]{0,6}[b\]\\棋])?";
    let mark = prop_oneof![
        prop::sample::select(shapes),
        r"[A1:\]\\Ж]{1,3}".prop_map(Mark::Label)
    ];
    let step = (
        0..12_usize,
        point(),
        prop::option::weighted(0.3, note),
        prop::option::of((point(), mark)),
    );
    prop::collection::vec(step, 0..60).prop_map(|steps| {
        let mut builder = TreeBuilder::new(Position::new(RuleSet::Freestyle));
        for (depth, point, note, mark) in steps {
            builder.go_back_to(depth);
            let node = builder.play(point).unwrap_or(NodeId::ROOT);
            builder.tree().add_note(node, &note.unwrap_or_default());
            mark.into_iter()
                .for_each(|(point, mark)| builder.tree().add_mark(node, point, mark));
        }
        builder.finish()
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(16), failure_persistence: None, cases: 150, ..Config::default() })]

    #[test]
    fn any_tree_survives_sgf(tree in any_tree(vec![Mark::Circle, Mark::Cross, Mark::Square, Mark::Triangle])) {
        let back = study(write_sgf_study(&tree.clone().into()));
        prop_assert_eq!((contents(&back.tree), back.omissions), (contents(&tree), vec![]));
    }

    #[test]
    fn any_tree_survives_a_link(tree in any_tree(vec![Mark::Cross, Mark::Square]), title in prop::option::of(r"[A\]Ж]{1,9}")) {
        let mut sent = Study::from(tree);
        sent.title = title;
        let back = study(format!("See https://example.org/#{}, please.", write_link(&sent).unwrap()));
        prop_assert_eq!((contents(&back.tree), back.title, back.omissions), (contents(&sent.tree), sent.title, vec![]));
    }

    #[test]
    fn any_tree_survives_packing(tree in any_tree(vec![Mark::Circle, Mark::Cross, Mark::Square, Mark::Triangle])) {
        let back = Tree::unpack(*tree.start(), &tree.pack()).unwrap();
        prop_assert_eq!(contents(&back.under(RuleSet::Freestyle).unwrap()), contents(&tree));
    }

    #[test]
    fn any_tree_survives_renlib(tree in any_tree(vec![Mark::Circle])) {
        let back = study(write_lib(&tree.clone().into()).unwrap());
        prop_assert_eq!((contents(&back.tree), back.omissions), (contents(&tree), vec![]));
    }
}

#[test]
fn sgf_keeps_set_up_stones_names_and_a_note_written_before_its_move() {
    let first =
        study("(;SZ[15]PB[One]GC[Cup]C[Start]AB[aa]TR[aa:ab](;C[Good]W[hh])(;W[ig]LB[hh:a:b]))");
    for study in [&first, &study(write_sgf_study(&first))] {
        let nodes = contents(&study.tree);
        assert_eq!(
            (&study.record, lines(study)),
            (&first.record, vec!["h8".into(), "i9".into()])
        );
        assert_eq!([&nodes[0].1, &nodes[1].1], ["Start", "Good"]);
        assert_eq!(
            (nodes[0].2.len(), &nodes[2].2[..]),
            (2, &[(point("h8"), Mark::Label("a:b".into()))][..])
        );
    }
}

#[test]
fn a_variation_that_cannot_be_kept_is_said_and_costs_no_other() {
    let study =
        study("(;SZ[15];B[hh](;W[ig])(;B[aa];W[bb])(;W[];B[cc])(;AB[dd];W[ee])(;W[hg];B[gj]))");
    assert_eq!(lines(&study), ["h8i9", "h8", "h8h9g6"]);
    let causes = [
        "A15 is played out of turn",
        "stones are added or removed in the middle of the game",
    ];
    assert_eq!(
        omissions(&study),
        causes.map(|it| format!("a line stops after h8: {it}"))
    );
}

#[test]
fn a_plain_game_is_written_as_it_always_was() {
    let plain = study("(;SZ[15]C[A title];B[hh];W[ig])");
    assert_eq!(write_sgf_study(&plain), write_sgf(&plain.record));
}

#[test]
fn a_library_merges_games_under_any_rules() {
    let mut library = Library::default();
    let past_a_six = "#rules=standard&moves=e8a1f8a3g8a5i8a7j8a9h8b1";
    for game in ["h8i9g6", past_a_six, "h8i9 (h9) g5"] {
        library.add(&study(game)).unwrap();
    }
    let merged: Study = library.finish();
    assert_eq!(
        lines(&merged),
        ["h8i9g6", "h8i9g5", "h8h9", "e8a1f8a3g8a5i8a7j8a9h8b1"]
    );
}

#[test]
fn a_link_that_was_cut_keeps_the_main_line_and_says_so() {
    let link = write_link(&study("h8 i9 (h9) g6")).unwrap();
    let cut = study(&link[..link.len() - 9]);
    assert_eq!(lines(&cut), ["h8i9g6"]);
    assert_eq!(
        omissions(&cut),
        ["a line stops after h8i9g6: the record is cut short"]
    );
}

#[test]
fn a_study_too_long_for_a_link_has_none() {
    let (mut long, mut random) = (study("h8"), fastrand::Rng::with_seed(16));
    let note = String::from_iter((0..9_000).map(|_| random.alphanumeric()));
    long.tree.set_note(NodeId::ROOT, &note);
    assert_eq!(write_link(&long), None);
}

#[test]
fn moves_after_an_empty_first_variation_are_kept() {
    let first = |sgf: &[u8]| {
        let games = gomoku_records::read(sgf, RuleSet::Renju, &gomoku_records::decode_legacy);
        games.unwrap().studies().next().unwrap().unwrap()
    };
    let study = first(b"(;SZ[15];B[hh](;)(;W[ig]))");
    let back = first(gomoku_records::write_sgf_study(&study).as_bytes());
    assert_eq!(back.tree.pack(), "hhii");
}
