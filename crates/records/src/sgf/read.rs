//! Reads the main line of one game.

use gomoku_rules::{Color, POINTS, Point, RuleSet};

use super::syntax::{Name, Token, Tokens, unescape};
use crate::{
    Fault, ReadError, Record, Verdict,
    moves::{Moves, flip_row, set_up},
    rule_names, text,
};

pub(crate) fn read_game(text: &str, assumed: RuleSet) -> Result<Record, ReadError> {
    let mut line = MainLine::new();
    let mut tokens = Tokens { rest: text };
    let mut property = None;
    let mut last_read = None;
    // Each first variation opens before any closes, so the main line ends at the first `)`.
    let fault = loop {
        match (tokens.next(), property) {
            (Some(Token::Open | Token::Node), _) => (property, last_read) = (None, None),
            (Some(Token::Property(name)), _) => property = Some(name),
            (Some(Token::Value(value)), Some(name)) => {
                // A node that says the same thing twice says it once.
                if last_read.replace((name, value)) != Some((name, value)) {
                    line.read(name, value);
                }
            }
            (Some(Token::Value(junk) | Token::Junk(junk)), _) => {
                break Some(Fault::unreadable(junk));
            }
            (Some(Token::Cut) | None, _) => break Some(Fault::CutShort),
            (Some(Token::Close), _) => {
                // A stray bracket, or one from a badly escaped comment, leaves moves behind it.
                let goes_on = tokens.rest.trim_start().starts_with([';', ']']);
                break goes_on.then(|| Fault::unreadable(tokens.rest));
            }
        }
    };
    if let Some(fault) = fault {
        line.moves.fail(fault);
    }
    line.finish(assumed)
}

/// What the main line has said so far.
struct MainLine<'a> {
    /// The first value of each property that describes the whole game.
    info: Vec<(Name, &'a str)>,
    black: [bool; POINTS],
    white: [bool; POINTS],
    bad_stone: Option<Fault>,
    first_mover: Option<Color>,
    moves: Moves,
}

impl<'a> MainLine<'a> {
    fn new() -> Self {
        Self {
            info: Vec::new(),
            black: [false; POINTS],
            white: [false; POINTS],
            bad_stone: None,
            first_mover: None,
            moves: Moves::default(),
        }
    }

    fn read(&mut self, name: Name, value: &'a str) {
        let is_blank = value.trim().is_empty();
        match &name {
            b"B " => self.play(Color::Black, value.trim()),
            b"W " => self.play(Color::White, value.trim()),
            _ if is_blank => {}
            b"AB" | b"AW" | b"AE" if self.first_mover.is_some() => self.moves.fail(Fault::Edited),
            b"AB" => self.place(Some(Color::Black), value),
            b"AW" => self.place(Some(Color::White), value),
            b"AE" => self.place(None, value),
            b"C " | b"PL" if self.first_mover.is_some() => {}
            b"C " | b"PL" | b"GM" | b"SZ" | b"RU" | b"PB" | b"PW" | b"DT" | b"GC" | b"RE"
                if self.info.iter().all(|(seen, _)| *seen != name) =>
            {
                self.info.push((name, value));
            }
            _ => {}
        }
    }

    fn play(&mut self, color: Color, value: &str) {
        let first = *self.first_mover.get_or_insert(color);
        if ["", "tt", "pass"]
            .iter()
            .any(|pass| value.eq_ignore_ascii_case(pass))
        {
            return self.moves.pass();
        }
        let is_in_turn = (color == first) == self.moves.len().is_multiple_of(2);
        self.moves.push(match point(value) {
            Ok(point) if !is_in_turn => Err(Fault::OutOfTurn(point)),
            point => point,
        });
    }

    /// Sets up or clears one point, or the rectangle between two corners: `aa:cc`.
    fn place(&mut self, stone: Option<Color>, value: &str) {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = match (point(from.trim()), point(to.trim())) {
            (Ok(from), Ok(to)) => (from, to),
            (Err(fault), _) | (_, Err(fault)) => {
                self.bad_stone.get_or_insert(fault);
                return;
            }
        };
        let span =
            |along: fn(Point) -> i32| along(from).min(along(to))..=along(from).max(along(to));
        for column in span(Point::column) {
            for point in span(Point::row).filter_map(|row| Point::new(column, row)) {
                let at = point.index();
                match stone {
                    Some(Color::Black) => self.black[at] = true,
                    Some(Color::White) => self.white[at] = true,
                    None => (self.black[at], self.white[at]) = (false, false),
                }
            }
        }
    }

    fn info(&self, name: &Name) -> Option<String> {
        let (_, value) = self.info.iter().find(|(seen, _)| seen == name)?;
        text::comment(&unescape(value))
    }

    /// Five-in-a-row files claim all manner of games in `GM`, so the size decides.
    fn check_size(&self) -> Result<(), ReadError> {
        let Some(size) = self.info(b"SZ") else {
            let is_go = self.info(b"GM").is_some_and(|game| game == "1");
            return if is_go {
                ReadError::check_size(19, 19)
            } else {
                Ok(())
            };
        };
        let (columns, rows) = size.split_once([':', 'x']).unwrap_or((&size, &size));
        match (columns.trim().parse(), rows.trim().parse()) {
            (Ok(columns), Ok(rows)) => ReadError::check_size(columns, rows),
            _ => Err(ReadError::Setup(Fault::unreadable(&format!("SZ[{size}]")))),
        }
    }

    fn finish(self, assumed: RuleSet) -> Result<Record, ReadError> {
        self.check_size()?;
        if let Some(fault) = self.bad_stone {
            return Err(ReadError::Setup(fault));
        }
        let rules = rule_names::recognise(&self.info(b"RU").unwrap_or_default())?;
        let [black, white] = [&self.black, &self.white]
            .map(|stones| Vec::from_iter(Point::all().filter(|point| stones[point.index()])));
        let turn = self.first_mover.or_else(|| color(&self.info(b"PL")?));
        let name = |property| text::name(&self.info(property)?);
        let record = Record {
            black: name(b"PB"),
            white: name(b"PW"),
            date: name(b"DT"),
            comment: self.info(b"GC").or_else(|| self.info(b"C ")),
            declared: self.info(b"RE").and_then(|result| verdict(&result)),
            ..set_up(rules.unwrap_or(assumed), &black, &white, turn)?
        };
        self.moves.replay(record)
    }
}

fn point(value: &str) -> Result<Point, Fault> {
    // Capitals mean lines 27 to 52, which no 15×15 file can intend.
    let line = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    match *value.as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            Point::new(line(x), flip_row(line(y)))
                .ok_or_else(|| Fault::OffBoard(format!("[{value}]")))
        }
        _ => Err(Fault::unreadable(value)),
    }
}

fn color(value: &str) -> Option<Color> {
    match value.as_bytes() {
        [b'B' | b'b' | b'1'] => Some(Color::Black),
        [b'W' | b'w' | b'2'] => Some(Color::White),
        _ => None,
    }
}

fn verdict(result: &str) -> Option<Verdict> {
    if result == "0" || result.eq_ignore_ascii_case("draw") {
        return Some(Verdict::Draw);
    }
    color(result.split_once('+')?.0.trim()).map(Verdict::Win)
}
