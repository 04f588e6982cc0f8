use gomoku_rules::{Color, Point, Position};

use crate::{
    moves::flip_row,
    record::{Record, Verdict},
    rule_names, text,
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
    let start = record.game.start();
    let rules = rule_names::title(start.rules());
    let result = record.verdict().map(|verdict| match verdict {
        Verdict::Win(winner) => format!("{}+", letter(winner)),
        Verdict::Draw => "0".to_owned(),
    });
    let is_set_up = *start != Position::new(start.rules());
    let stones = |color| start.board().stones(color).map(coordinates);
    let mut sgf = String::from_iter([
        format!("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[{rules}]"),
        property("PB", record.black.as_deref().and_then(text::name)),
        property("PW", record.white.as_deref().and_then(text::name)),
        property("DT", record.date.as_deref().and_then(text::name)),
        property("RE", result),
        property("C", record.comment.as_deref().and_then(text::comment)),
        property("AB", stones(Color::Black)),
        property("AW", stones(Color::White)),
        property("PL", is_set_up.then(|| letter(start.turn()).into())),
    ]) + "\n";
    let moves = record.game.moves().iter().copied().map(coordinates);
    let colors = [start.turn(), !start.turn()].into_iter().cycle();
    for (color, value) in colors.zip(moves.chain(record.pass.map(|_| String::new()))) {
        sgf += &format!(";{}[{value}]", letter(color));
    }
    sgf + ")\n"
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
