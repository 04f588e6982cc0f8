//! Piskvork's `.psq`: a header, a line `x,y,milliseconds` a move, two names, `-1` and the rules.

use gomoku_rules::{Game, Point, RuleSet};

use crate::{
    error::{Fault, NeedsSetup, ReadError},
    moves::{Moves, flip_row},
    record::Record,
    rule_names,
    text::{self, after, split_run},
    token::fold,
};

const MAGIC: &str = "Piskvorky";

/// Writes a Piskvork file. It holds the moves, the rules and the names, and no date, comment,
/// declared result or pass.
///
/// # Errors
///
/// If the game starts from anything but the empty board with Black to move.
pub fn write_psq(record: &Record) -> Result<String, NeedsSetup> {
    NeedsSetup::check(&record.game)?;
    let mut psq = format!("{MAGIC} 15x15, 11:11, 0\n");
    for point in record.game.moves() {
        psq += &format!("{},{},0\n", point.column() + 1, flip_row(point.row()) + 1);
    }
    if record.black.is_some() || record.white.is_some() {
        psq += &name_line(record.black.as_deref());
        psq += &name_line(record.white.as_deref());
    }
    let rules = rule_names::title(record.game.start().rules());
    Ok(format!("{psq}-1\n1,{rules}\n"))
}

/// The format has no escapes, so quotes keep a name from passing for a move or a header.
fn name_line(name: Option<&str>) -> String {
    let name = name.and_then(text::name).unwrap_or_default();
    let is_name = matches!(Line::of(&name), Line::Name(read) if read == name);
    let is_plain = is_name && name.starts_with(char::is_alphabetic) && board_size(&name).is_none();
    let quote = if is_plain { "" } else { "\"" };
    format!("{quote}{name}{quote}\n")
}

/// The size in the header that `text` starts with: `Piskvorky 15x15`.
pub(crate) fn board_size(text: &str) -> Option<(u32, u32)> {
    let (columns, rest) = split_run(after(text, MAGIC)?.trim_ascii_start(), u8::is_ascii_digit);
    let rest = after(rest.trim_ascii_start(), "x")?.trim_ascii_start();
    let (rows, _) = split_run(rest, u8::is_ascii_digit);
    columns.parse().ok().zip(rows.parse().ok())
}

pub(crate) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    text::lines(text).filter_map(|(at, line)| board_size(line).map(|_| at))
}

pub(crate) fn read_game(text: &str, assumed: RuleSet) -> Result<Record, ReadError> {
    let mut lines = text::lines(text).map(|(_, line)| line);
    let header = lines.next().unwrap_or_default();
    let (columns, rows) = board_size(header).ok_or(ReadError::NoGame)?;
    ReadError::check_size(columns, rows)?;

    let mut moves = Moves::default();
    // The header has three fields. Two more are a move that lost its line break.
    if let Some(extra) = header.trim_end_matches(',').splitn(3, ',').nth(2)
        && extra.matches(',').count() >= 2
    {
        moves.fail(Fault::unreadable(extra));
    }
    let mut names = Vec::new();
    let mut rules = None;
    let mut after_moves = None;
    let mut is_closed = false;
    for line in lines {
        match Line::of(line) {
            Line::Move(_) if is_closed => {}
            Line::Move(Err(_)) if after_moves.is_some() => {}
            Line::Move(point) => {
                // The line that seemed to end the moves was a damaged one.
                moves.push(after_moves.map_or(point, |line| Err(Fault::unreadable(line))));
                continue;
            }
            Line::End => is_closed |= line.starts_with('-'),
            Line::Rules(name) => rules = rules.or(rule_names::recognise(name)?),
            Line::Name(name) if !is_closed && names.len() < 2 => names.push(text::name(name)),
            Line::Name(_) => {}
        }
        after_moves.get_or_insert(line);
    }
    let mut names = names.into_iter();
    moves.replay(Record {
        black: names.next().flatten(),
        white: names.next().flatten(),
        ..Game::new(rules.unwrap_or(assumed)).into()
    })
}

enum Line<'a> {
    Move(Result<Point, Fault>),
    /// `-1`, or the small number that some programs write in its place.
    End,
    /// `1,Renju`.
    Rules(&'a str),
    Name(&'a str),
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Self {
        const MARKS: [char; 3] = [',', ';', '\t'];
        if let Some(name) = line.strip_prefix('"').and_then(|l| l.strip_suffix('"')) {
            return Self::Name(name);
        }
        let folded = fold(line);
        let fields = folded.trim_end_matches(MARKS).split(MARKS);
        let mut numbers = fields.map(|field| field.trim().parse::<i16>().ok());
        let rest = line.split_once(MARKS).map_or("", |(_, rest)| rest.trim());
        let is_word = rest.chars().take_while(|c| c.is_alphabetic()).count() > 2;
        match (numbers.next().flatten(), numbers.next()) {
            (Some(x), Some(Some(y))) if numbers.nth(1).is_none() => {
                let point = Point::new(i32::from(x) - 1, flip_row(i32::from(y) - 1));
                Self::Move(point.ok_or_else(|| Fault::OffBoard(format!("{x},{y}"))))
            }
            (Some(-1..=2), None) => Self::End,
            (Some(_), _) if is_word => Self::Rules(rest),
            (None, _) if !is_mostly_numbers(&folded) => Self::Name(line),
            _ => Self::Move(Err(Fault::unreadable(line))),
        }
    }
}

/// `9 7 0` and `x,7,0` are damaged moves, while `R2` and `Engine, 2018` are names.
fn is_mostly_numbers(line: &str) -> bool {
    let count = |test: fn(&char) -> bool| line.chars().filter(test).count();
    count(char::is_ascii_digit) >= 2
        && count(|c| c.is_alphabetic()) <= 1
        && line.contains([',', ' '])
}
