use gomoku_rules::{Color, Mark, NodeId, OpeningRule, Point, Position, Tree, Turn};

use super::branches::SHAPES;
use crate::{
    choices,
    moves::flip_row,
    record::{Record, Verdict},
    rule_names,
    study::Study,
    text,
};

/// Writes one game as SGF in UTF-8. It holds all of a [`Record`], and games can be concatenated.
///
/// ```
/// use gomoku_records::{read, write_sgf};
/// use gomoku_rules::RuleSet;
///
/// let first = |file: &str| read(file.as_bytes(), RuleSet::Renju, &|_, _| None).ok()?.next()?.ok();
/// let record = first("h8 i9 g6").expect("a move list");
/// assert!(write_sgf(&record).contains(";B[hh];W[ig];B[gj]"));
/// assert_eq!(first(&write_sgf(&record)), Some(record));
/// ```
pub fn write_sgf(record: &Record) -> String {
    one_line(record, root(record, None, "C"))
}

fn one_line(record: &Record, root: String) -> String {
    let (start, mut sgf) = (record.game.start(), root + "\n");
    let turns = record
        .game
        .turns()
        .into_iter()
        .chain(record.pass.map(|_| Turn::Pass));
    let colors = [start.turn(), !start.turn()].into_iter().cycle();
    sgf.extend(
        colors
            .zip(turns)
            .filter_map(|(color, turn)| node_of(color, turn)),
    );
    sgf + ")\n"
}

/// An opening's choices have none.
fn node_of(color: Color, turn: Turn) -> Option<String> {
    let value = turn
        .point()
        .map(coordinates)
        .or((turn == Turn::Pass).then(String::new))?;
    Some(format!(";{}[{value}]", letter(color)))
}

/// Writes one study as SGF in UTF-8, with its title, variations, notes and marks. A
/// [plain](Study::is_plain) one with no title or opening rule comes out as from [`write_sgf`].
pub fn write_sgf_study(study: &Study) -> String {
    let Study { record, tree, .. } = study;
    let title = study.title.as_deref();
    if study.is_plain() {
        let opening = (tree.rule() != OpeningRule::Free)
            .then(|| format!("{}:{}", tree.rule(), choices::write(tree)));
        return one_line(record, root(record, title, "C") + &property("ON", opening));
    }
    let mut record = record.clone();
    record
        .comment
        .take_if(|comment| comment == tree.note(NodeId::ROOT));
    let mut sgf = root(&record, title, "GC");
    // Each node with the side to move before it, or else the end of a variation.
    let mut waiting = vec![Some((NodeId::ROOT, tree.start().turn()))];
    while let Some(next) = waiting.pop() {
        let Some((node, turn)) = next else {
            sgf += ")";
            continue;
        };
        if tree
            .parent(node)
            .is_some_and(|it| tree.children(it).len() > 1)
        {
            sgf += "\n(";
            waiting.push(None);
        }
        let played = tree.turn(node).and_then(|it| node_of(turn, it));
        let next = if played.is_some() { !turn } else { turn };
        sgf.extend(played);
        sgf += &annotation(tree, node);
        waiting.extend(
            tree.children(node)
                .iter()
                .rev()
                .map(|&child| Some((child, next))),
        );
    }
    sgf + ")\n"
}

/// The first node, with the record's comment as this property.
fn root(record: &Record, title: Option<&str>, comment: &str) -> String {
    let start = record.game.start();
    let rules = rule_names::title(start.rules());
    let result = record.verdict().map(|verdict| match verdict {
        Verdict::Win(winner) => format!("{}+", letter(winner)),
        Verdict::Draw => "0".to_owned(),
    });
    let is_set_up = *start != Position::new(start.rules());
    let stones = |color| start.board().stones(color).map(coordinates);
    String::from_iter([
        format!("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[{rules}]"),
        property("GN", title.and_then(text::name)),
        property("PB", record.black.as_deref().and_then(text::name)),
        property("PW", record.white.as_deref().and_then(text::name)),
        property("DT", record.date.as_deref().and_then(text::name)),
        property("RE", result),
        property(comment, record.comment.as_deref().and_then(text::comment)),
        property("AB", stones(Color::Black)),
        property("AW", stones(Color::White)),
        property("PL", is_set_up.then(|| letter(start.turn()).into())),
    ])
}

fn annotation(tree: &Tree, node: NodeId) -> String {
    let marks = || tree.marks(node).iter();
    let shapes = SHAPES.map(|(name, shape)| {
        property(
            name,
            marks()
                .filter(|it| it.1 == shape)
                .map(|it| coordinates(it.0)),
        )
    });
    let labels = marks().filter_map(|(point, mark)| match mark {
        Mark::Label(label) => Some(format!("{}:{}", coordinates(*point), text::name(label)?)),
        _ => None,
    });
    property("C", text::comment(tree.note(node))) + &shapes.concat() + &property("LB", labels)
}

/// A property with its values escaped, or nothing if it has none.
fn property(name: &str, values: impl IntoIterator<Item = String>) -> String {
    let bracketed = |value: String| format!("[{}]", value.replace('\\', r"\\").replace(']', r"\]"));
    match String::from_iter(values.into_iter().map(bracketed)) {
        values if values.is_empty() => values,
        values => format!("{name}{values}"),
    }
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}

fn coordinates(point: Point) -> String {
    let lines = [point.column(), flip_row(point.row())];
    String::from_iter(lines.map(|line| char::from(b'a' + line as u8)))
}
