//! Piskvork's `.psq`: a header, a line `x,y,milliseconds` a move, two names, `-1` and the rules.

use gomoku_rules::{Color, Game, Point, RuleSet};

use crate::{
    error::{Fault, NeedsSetup, ReadError},
    moves::{Moves, flip_row, from_top},
    record::{Record, Verdict},
    rule_names,
    text::{self, after, split_run},
    token::fold,
};

const MAGIC: &str = "Piskvorky";
const MARKS: [char; 3] = [',', ';', '\t'];

/// Writes a Piskvork file. It holds the moves up to any pass, the rules, the names and the result,
/// and no date or comment.
///
/// # Errors
///
/// If the game starts from anything but the empty board with Black to move.
pub fn write_psq(record: &Record) -> Result<String, NeedsSetup> {
    NeedsSetup::check(&record.game)?;
    let mut psq = format!("{MAGIC} 15x15, 11:11, 0\n");
    // A result is by seat, and needs a timed move to tell the seats by.
    let time = u8::from(record.verdict().is_some());
    for point in record.game.before_passes().moves() {
        psq += &format!(
            "{},{},{time}\n",
            point.column() + 1,
            flip_row(point.row()) + 1
        );
    }
    if record.black.is_some() || record.white.is_some() {
        psq += &name_line(record.black.as_deref());
        psq += &name_line(record.white.as_deref());
    }
    let rules = rule_names::title(record.game.start().rules());
    let seat = match record.verdict() {
        None | Some(Verdict::Win(Color::Black)) => 1,
        Some(Verdict::Win(Color::White)) => 2,
        Some(Verdict::Draw) => 0,
    };
    Ok(format!("{psq}-1\n{seat},{rules}\n"))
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
    let (mut is_closed, mut first_seat, mut declared) = (false, None, None);
    for line in lines {
        match Line::of(line) {
            Line::Move(_) if is_closed => {}
            Line::Move(Err(_)) if after_moves.is_some() => {
                let code = line.parse().ok();
                declared = declared.or(code.and_then(|it| by_end_code(it, moves.count())));
            }
            Line::Move(point) => {
                // The opening's moves take no time.
                let time = line.trim_end_matches(MARKS).splitn(3, MARKS).nth(2);
                if time.is_some_and(|time| time.trim() != "0") {
                    first_seat.get_or_insert(mover(moves.count()));
                }
                // The line that seemed to end the moves was a damaged one.
                moves.push(after_moves.map_or(point, |line| Err(Fault::unreadable(line))));
                continue;
            }
            Line::End => is_closed |= line.starts_with('-'),
            Line::Rules(seat, name) => {
                rules = rules.or(rule_names::recognise(name)?);
                declared = declared.or(first_seat.and_then(|first| by_seat(seat, first)));
            }
            Line::Name(name) if !is_closed && names.len() < 2 => names.push(text::name(name)),
            Line::Name(_) => {}
        }
        after_moves.get_or_insert(line);
    }
    let mut names = names.into_iter();
    moves.replay(Record {
        black: names.next().flatten(),
        white: names.next().flatten(),
        declared,
        ..Game::new(rules.unwrap_or(assumed)).into()
    })
}

/// Of Piskvork's end codes, only a loss on time is a result that the board does not show.
pub(crate) fn by_end_code(code: i32, moves: usize) -> Option<Verdict> {
    (code == 15).then(|| Verdict::Win(!mover(moves)))
}

/// The tournament's judge numbers the seats from the side that moved first after the opening.
fn by_seat(seat: i16, first: Color) -> Option<Verdict> {
    let results = [Verdict::Draw, Verdict::Win(first), Verdict::Win(!first)];
    results.get(usize::try_from(seat).ok()?).copied()
}

fn mover(moves: usize) -> Color {
    [Color::Black, Color::White][moves % 2]
}

enum Line<'a> {
    Move(Result<Point, Fault>),
    /// `-1`, or the small number that some programs write in its place.
    End,
    /// `1,Renju`: the seat that won, and the rules.
    Rules(i16, &'a str),
    Name(&'a str),
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Self {
        if let Some(name) = line.strip_prefix('"').and_then(|l| l.strip_suffix('"')) {
            return Self::Name(name);
        }
        let folded = fold(line);
        let fields = folded.trim_end_matches(MARKS).split(MARKS);
        let mut numbers = fields.map(|field| field.trim().parse::<i16>().ok());
        let rest = line.split_once(MARKS).map_or("", |(_, rest)| rest.trim());
        let is_word = rest.chars().take_while(|c| c.is_alphabetic()).count() > 2;
        match (numbers.next().flatten(), numbers.next()) {
            (Some(x), Some(Some(y))) if numbers.nth(1).is_none() => Self::Move(from_top(
                i32::from(x) - 1,
                i32::from(y) - 1,
                &format!("{x},{y}"),
            )),
            (Some(-1..=2), None) => Self::End,
            (Some(seat), _) if is_word => Self::Rules(seat, rest),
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
