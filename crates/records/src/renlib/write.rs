use gomoku_rules::{Mark, NodeId, OpeningRule, Point, Tree};
use itertools::Itertools;

use super::*;
use crate::{error::NeedsSetup, study::Study, text};

/// A move, a pass, or a point that is only marked.
struct Entry<'a> {
    point: Option<Point>,
    node: Option<NodeId>,
    marks: Vec<&'a Mark>,
    has_sibling: bool,
}

/// Writes a RenLib library, with its text in UTF-8. It holds the lines, the notes and the labels,
/// and every shape as RenLib's one kind of mark. It holds no rules, names, date or result.
///
/// # Errors
///
/// If the study starts from anything but the empty board with Black to move.
pub fn write_lib(study: &Study) -> Result<Vec<u8>, NeedsSetup> {
    NeedsSetup::check(&study.record.game)?;
    let stones = (study.tree.rule() != OpeningRule::Free).then(|| study.record.tree());
    let (tree, mut file) = (stones.as_ref().unwrap_or(&study.tree), HEADER.to_vec());
    let mut waiting = vec![Entry {
        point: None,
        node: Some(NodeId::ROOT),
        marks: Vec::new(),
        has_sibling: false,
    }];
    while let Some(Entry {
        point,
        node,
        marks,
        has_sibling,
    }) = waiting.pop()
    {
        let children = node.map_or(Vec::new(), |node| entries_after(tree, node));
        let note = node.and_then(|node| text::comment(tree.note(node)));
        let label = marks.iter().find_map(|mark| match mark {
            Mark::Label(label) => text::name(label),
            _ => None,
        });
        let flags = [
            (HAS_SIBLING, has_sibling),
            (NO_CHILD, children.is_empty()),
            (MARKED, marks.iter().any(|it| !matches!(it, Mark::Label(_)))),
            (COMMENT, note.is_some()),
            (NO_MOVE, node.is_none()),
            (EXTENDED, label.is_some()),
        ];
        let flags = flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum();
        file.extend([point.map_or(0, code), flags]);
        file.extend(label.iter().flat_map(|_| [0, BOARD_TEXT]));
        let comment = note.map(|it| it.replacen('\n', END_OF_TITLE, 1).replace('\n', "\r\n"));
        for text in comment.into_iter().chain(label) {
            file.extend(text.bytes());
            file.resize((file.len() + 1).next_multiple_of(2), 0);
        }
        waiting.extend(children.into_iter().rev());
    }
    Ok(file)
}

/// The moves from a node, and then its other marked points.
fn entries_after(tree: &Tree, node: NodeId) -> Vec<Entry<'_>> {
    let moves = tree.children(node).iter();
    let moves = moves.filter_map(|&child| Some((tree.turn(child)?.point(), Some(child))));
    let marked = tree.marks(node).iter().map(|mark| (Some(mark.0), None));
    let entry = |(point, child)| Entry {
        point,
        node: child,
        marks: Vec::from_iter(
            tree.marks(node)
                .iter()
                .filter(|it| Some(it.0) == point)
                .map(|it| &it.1),
        ),
        has_sibling: true,
    };
    let mut entries = Vec::from_iter(moves.chain(marked).unique_by(|it| it.0).map(entry));
    entries
        .last_mut()
        .into_iter()
        .for_each(|last| last.has_sibling = false);
    entries
}
