use gomoku_records::{MAX_NODES, ReadError, write_lib};
use gomoku_rules::{Mark, NodeId};

use crate::{games, lines, omissions, only, point, record, study};

fn library(nodes: &[u8]) -> Vec<u8> {
    [&b"\xFFRenLib\xFF\x03\x00"[..], &[0xFF; 10], nodes].concat()
}

#[test]
fn nodes_follow_depth_first_with_or_without_a_header() {
    let nodes = b"\x78\x00\x69\x80\x97\x48ok\x00\x00\x68\x40";
    for file in [
        library(nodes),
        nodes.to_vec(),
        library(&[b"\0\0", &nodes[..], b"\x07"].concat()),
    ] {
        let study = study(&file);
        assert_eq!(
            (lines(&study), games(&file)),
            (vec!["h8i9g6".into(), "h8h9".into()], vec!["h8i9g6".into()])
        );
        assert_eq!(study.tree.note(study.tree.end(NodeId::ROOT)), "ok");
    }
}

#[test]
fn siblings_on_one_point_merge_and_a_saved_position_needs_no_end() {
    let study = study(library(b"\x78\x80\x69\x40\x01\xC0\x78\x00\x69\x00\x97\x80"));
    assert_eq!(lines(&study), ["h8i9g6", "a15"]);
}

#[test]
fn labels_and_marks_belong_to_the_position_before() {
    let study = study(library(
        b"\x78\x00\x69\xD1\x00\x01A\x00\x01\xC3\x00\x01bc\x00\x00\x68\x60old\xA0",
    ));
    let (tree, label) = (&study.tree, |text: &str| Mark::Label(text.into()));
    let h8 = tree.children(NodeId::ROOT)[0];
    assert_eq!(lines(&study), ["h8i9", "h8h9"]);
    assert_eq!(
        tree.marks(h8),
        [
            (point("i9"), Mark::Circle),
            (point("i9"), label("A")),
            (point("a15"), label("bc"))
        ]
    );
    assert_eq!(tree.note(tree.children(h8)[1]), "old");
}

#[test]
fn a_bad_move_and_a_cut_are_said() {
    let file = library(b"\x78\x00\x00\x80\x69\x40\x68\x80\x78\x00\x01\x40\x97\x00\x02\x08cut");
    let study = study(&file);
    assert_eq!(lines(&study), ["h8", "h8h9", "h8g6"]);
    let causes = ["h8h9: H8 is already taken", "h8g6: the record is cut short"];
    assert_eq!(
        omissions(&study),
        causes.map(|it| format!("a line stops after {it}"))
    );
    assert_eq!(games(&file), ["h8"]);
    assert_eq!(record(library(b"\x78\x00\x00\x40")).pass, Some(2));
}

#[test]
fn depth_takes_no_stack_and_too_many_nodes_are_refused() {
    assert_eq!(lines(&study(library(&b"\x78\x80".repeat(300_000)))), ["h8"]);
    assert_eq!(
        only(library(&b"\x78\x40".repeat(MAX_NODES + 1))),
        Err(ReadError::TooLarge)
    );
}

#[test]
fn set_up_stones_are_refused() {
    assert!(write_lib(&study("#black=h8&turn=white")).is_err());
}
