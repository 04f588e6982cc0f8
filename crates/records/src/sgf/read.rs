//! Reads the main line of one game.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_rules::{Color, Point, RuleSet};
use itertools::iproduct;

use super::syntax::{Token, next_token, unescape};
use crate::{
    error::{Fault, ReadError},
    moves::{Moves, flip_row, set_up},
    record::{Record, Verdict},
    rule_names, text,
};

pub(crate) fn read_game(mut rest: &str, assumed: RuleSet) -> Result<Record, ReadError> {
    let mut line = MainLine::default();
    let (mut property, mut last_read) = (None, None);
    // Each first variation opens before any closes, so the main line ends at the first `)`.
    let fault = loop {
        match (next_token(&mut rest), &property) {
            (Some(Token::Open | Token::Node), _) => (property, last_read) = (None, None),
            (Some(Token::Property(name)), _) => property = Some(name),
            (Some(Token::Value(value)), Some(name)) => {
                // A node that says the same thing twice says it once.
                if last_read.replace((name.clone(), value)) != last_read {
                    line.read(name, value);
                }
            }
            (Some(Token::Value(junk) | Token::Junk(junk)), _) => break Fault::unreadable(junk),
            (None, _) => break Fault::CutShort,
            // A stray bracket, or one from a badly escaped comment, leaves moves behind it.
            _ if rest.trim_start().starts_with([';', ']']) => break Fault::unreadable(rest),
            (Some(Token::Close), _) => return line.finish(assumed),
        }
    };
    line.moves.fail(fault);
    line.finish(assumed)
}

/// What the main line has said so far.
#[derive(Default)]
struct MainLine<'a> {
    /// The first value of each property that is neither a move nor a stone.
    info: BTreeMap<String, &'a str>,
    black: BTreeSet<Point>,
    white: BTreeSet<Point>,
    bad_stone: Option<Fault>,
    first_mover: Option<Color>,
    moves: Moves,
}

impl<'a> MainLine<'a> {
    fn read(&mut self, name: &str, value: &'a str) {
        match name {
            "B" => self.play(Color::Black, value.trim()),
            "W" => self.play(Color::White, value.trim()),
            _ if value.trim().is_empty() => {}
            "AB" | "AW" | "AE" if self.first_mover.is_some() => self.moves.fail(Fault::Edited),
            "AB" | "AW" | "AE" => match (name, rectangle(value)) {
                (_, Err(fault)) => _ = self.bad_stone.get_or_insert(fault),
                ("AB", Ok(points)) => self.black.extend(points),
                ("AW", Ok(points)) => self.white.extend(points),
                (_, Ok(points)) => {
                    (self.black, self.white) = (&self.black - &points, &self.white - &points);
                }
            },
            "C" | "PL" if self.first_mover.is_some() => {}
            _ => _ = self.info.entry(name.to_owned()).or_insert(value),
        }
    }

    fn play(&mut self, color: Color, value: &str) {
        let first = *self.first_mover.get_or_insert(color);
        let is_in_turn = (color == first) == self.moves.count().is_multiple_of(2);
        match point(value) {
            _ if is_pass(value) => self.moves.pass(),
            Ok(point) if !is_in_turn => self.moves.fail(Fault::OutOfTurn(point)),
            point => self.moves.push(point),
        }
    }

    fn finish(self, assumed: RuleSet) -> Result<Record, ReadError> {
        let info = |name: &str| text::comment(&unescape(self.info.get(name)?));
        // Five-in-a-row files claim all manner of games in `GM`, so the size decides.
        let is_go = info("GM").is_some_and(|game| game == "1");
        let size = info("SZ").unwrap_or(if is_go { "19" } else { "15" }.into());
        let (columns, rows) = size.split_once([':', 'x']).unwrap_or((&size, &size));
        let (Ok(columns), Ok(rows)) = (columns.trim().parse(), rows.trim().parse()) else {
            return Err(ReadError::Setup(Fault::unreadable(&format!("SZ[{size}]"))));
        };
        ReadError::check_size(columns, rows)?;
        if let Some(fault) = self.bad_stone {
            return Err(ReadError::Setup(fault));
        }
        let rules = rule_names::recognise(&info("RU").unwrap_or_default())?;
        let [black, white] = [self.black, self.white].map(Vec::from_iter);
        let turn = self.first_mover.or_else(|| color(&info("PL")?));
        let name = |property| text::name(&info(property)?);
        self.moves.replay(Record {
            black: name("PB"),
            white: name("PW"),
            date: name("DT"),
            comment: info("GC").or_else(|| info("C")),
            declared: info("RE").and_then(|result| verdict(&result)),
            ..set_up(rules.unwrap_or(assumed), &black, &white, turn)?
        })
    }
}

pub(super) fn is_pass(value: &str) -> bool {
    matches!(value.to_ascii_lowercase().as_str(), "" | "tt" | "pass")
}

/// One point, or all between two corners: `aa:cc`.
pub(super) fn rectangle(value: &str) -> Result<BTreeSet<Point>, Fault> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from.trim())?, point(to.trim())?);
    let span = |along: fn(Point) -> i32| along(from).min(along(to))..=along(from).max(along(to));
    let points = iproduct!(span(Point::column), span(Point::row));
    Ok(points.filter_map(|(x, y)| Point::new(x, y)).collect())
}

pub(super) fn point(value: &str) -> Result<Point, Fault> {
    // Capitals mean lines 27 to 52, which no 15×15 file can intend.
    let [x @ b'a'..=b'z', y @ b'a'..=b'z'] = *value.to_ascii_lowercase().as_bytes() else {
        return Err(Fault::unreadable(value));
    };
    Point::new((x - b'a').into(), flip_row((y - b'a').into()))
        .ok_or_else(|| Fault::OffBoard(format!("[{value}]")))
}

fn color(value: &str) -> Option<Color> {
    match value {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

fn verdict(result: &str) -> Option<Verdict> {
    if result == "0" || result.eq_ignore_ascii_case("draw") {
        return Some(Verdict::Draw);
    }
    color(result.split_once('+')?.0.trim()).map(Verdict::Win)
}
