//! Three programs' saved positions, which have no opening to know them by: only their shape.

use gomoku_rules::{Game, POINTS, RuleSet, SIZE, parse_moves};
use itertools::Itertools;

use crate::{
    error::{Fault, ReadError},
    moves::{Moves, from_top},
    psq,
    record::Record,
    text,
};

/// More lines than any board's moves take.
const MOST_LINES: usize = 1_000;

/// A file's one game, if it is one of these.
pub(crate) fn read(bytes: &[u8], text: &str, rules: RuleSet) -> Option<Result<Record, ReadError>> {
    let lines = Vec::from_iter(text::lines(text).take(MOST_LINES).map(|it| it.1));
    (renlib_pos(bytes, text, rules))
        .or_else(|| yixin_sav(&lines, rules))
        .or_else(|| piskvork_rec(&lines, rules))
}

/// A count, and then 15 times the row from the top plus the column, a byte each.
fn renlib_pos(bytes: &[u8], text: &str, rules: RuleSet) -> Option<Result<Record, ReadError>> {
    let (&count, codes) = bytes.split_first()?;
    let has_shape = count > 0
        && usize::from(count) == codes.len()
        && codes.iter().all(|&it| usize::from(it) < POINTS);
    // A blank line and ten characters of moves have that shape too.
    (has_shape && codes.iter().all_unique() && parse_moves(text).is_err()).then_some(())?;
    let mut moves = Moves::default();
    for code in codes.iter().map(|&code| i32::from(code)) {
        moves.push(from_top(code % SIZE as i32, code / SIZE as i32, ""));
    }
    Some(moves.replay(Game::new(rules).into()))
}

/// The height, the width and the count, and then `row column` from 0 at the top.
fn yixin_sav(lines: &[&str], rules: RuleSet) -> Option<Result<Record, ReadError>> {
    let words = Vec::from_iter(
        lines
            .iter()
            .flat_map(|line| line.split_whitespace())
            .take(2 * MOST_LINES),
    );
    let [Ok(rows @ 5..), Ok(columns @ 5..), Ok(count)] =
        words.first_chunk()?.map(str::parse::<u32>)
    else {
        return None;
    };
    let mut moves = Moves::default();
    for pair in words[3..].chunks(2) {
        let written = pair.join(" ");
        moves.push(
            match Vec::from_iter(pair.iter().map(|word| word.parse::<i16>()))[..] {
                [Ok(row), Ok(column)] => from_top(column.into(), row.into(), &written),
                _ => Err(Fault::unreadable(&written)),
            },
        );
    }
    match moves.count().checked_sub(count as usize) {
        None => moves.fail(Fault::CutShort),
        Some(0) => {}
        Some(_) => return None,
    }
    Some(ReadError::check_size(columns, rows).and_then(|()| moves.replay(Game::new(rules).into())))
}

/// Two names, `x,y,milliseconds` from 0 at the top, and an end code. It states no size.
fn piskvork_rec(lines: &[&str], rules: RuleSet) -> Option<Result<Record, ReadError>> {
    let numbers = |line: &str| {
        line.split(',')
            .map(|it| it.trim().parse::<i32>().ok())
            .collect_tuple()
    };
    let stone = |line: &str| numbers(line).and_then(|(x, y, time)| Some((x?, y?, time?)));
    let first = lines
        .iter()
        .take(4)
        .position(|line| stone(line).is_some())?;
    let (&[black, white], mut rest) = (lines[..first].last_chunk()?, &lines[first..]);
    let end_code = rest.last().and_then(|line| line.parse::<i32>().ok());
    rest = &rest[..rest.len() - usize::from(end_code.is_some())];
    let mut moves = Moves::default();
    for line in rest {
        let point = |(x, y, _): (i32, i32, _)| from_top(x, y, &format!("{x},{y}"));
        moves.push(stone(line).map_or_else(|| Err(Fault::unreadable(line)), point));
    }
    let declared = end_code.and_then(|code| psq::by_end_code(code, moves.count()));
    Some(moves.replay(Record {
        black: text::name(black),
        white: text::name(white),
        declared,
        ..Game::new(rules).into()
    }))
}
