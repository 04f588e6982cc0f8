use gomoku_rules::{Color, Point, Position};

use super::syntax::push_value;
use crate::{Record, Verdict, moves::flip_row, rule_names, text};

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
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[{rules}]");
    let result = record.verdict().map(|verdict| match verdict {
        Verdict::Win(winner) => format!("{}+", letter(winner)),
        Verdict::Draw => "0".to_owned(),
    });
    for (property, value) in [
        ("PB", record.black.as_deref().and_then(text::name)),
        ("PW", record.white.as_deref().and_then(text::name)),
        ("DT", record.date.as_deref().and_then(text::name)),
        ("RE", result),
        ("C", record.comment.as_deref().and_then(text::comment)),
    ] {
        if let Some(value) = value {
            sgf.push_str(property);
            push_value(&mut sgf, &value);
        }
    }
    if *start != Position::new(start.rules()) {
        push_setup(&mut sgf, start);
    }
    sgf.push('\n');

    let moves = record.game.moves().iter().copied().map(coordinates);
    let mut turn = start.turn();
    for value in moves.chain(record.pass.map(|_| String::new())) {
        sgf.extend([';', letter(turn)]);
        push_value(&mut sgf, &value);
        turn = !turn;
    }
    sgf + ")\n"
}

fn push_setup(sgf: &mut String, start: &Position) {
    for color in [Color::Black, Color::White] {
        for (index, stone) in start.board().stones(color).enumerate() {
            if index == 0 {
                sgf.extend(['A', letter(color)]);
            }
            push_value(sgf, &coordinates(stone));
        }
    }
    sgf.push_str(&format!("PL[{}]", letter(start.turn())));
}

const fn letter(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}

fn coordinates(point: Point) -> String {
    let lines = [point.column(), flip_row(point.row())];
    String::from_iter(lines.map(|line| char::from(b'a' + line as u8)))
}
