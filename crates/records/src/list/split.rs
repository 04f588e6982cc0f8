//! Decides where one game of a list ends and the next begins.
//!
//! Plain signs come first: a link, a score, numbering that starts again, the same opening after a
//! gap. They cut the text into blocks, and a block is one game unless the file has a game a line.

use std::iter;

use gomoku_rules::{Game, POINTS, Point, Position, RuleSet};
use itertools::Itertools;

use super::{line::Line, pasted_link};
use crate::{
    text,
    token::{Kind, fold, tokens},
};

/// More points, or lines, than one game can have.
const TOO_MANY: usize = POINTS + 1;

pub(super) fn game_starts(text: &str, assumed: RuleSet) -> impl Iterator<Item = usize> {
    let sample = Vec::from_iter(rows(text).take(TOO_MANY));
    let mut blocks = sample.chunk_by(|_, next| !next.opens_block);
    let has_game_a_line = blocks.any(|block| is_a_game_a_line(block, assumed));
    rows(text).filter_map(move |row| (has_game_a_line || row.opens_block).then_some(row.start))
}

/// A line that holds a game or part of one.
#[derive(Default)]
struct Row {
    /// Where it starts, or the title above it does.
    start: usize,
    opens_block: bool,
    points: Vec<Point>,
    /// It is written as `write_moves` writes a whole game.
    is_unspaced: bool,
    is_empty_game: bool,
    /// The move number that it starts with.
    number: Option<u8>,
    has_score: bool,
}

impl Row {
    fn of(line: &str) -> Self {
        let line = fold(line.trim());
        let mut row = Self {
            is_unspaced: line.bytes().all(|byte| byte.is_ascii_alphanumeric()),
            is_empty_game: line.is_empty(),
            ..Self::default()
        };
        for (index, token) in tokens(&line).enumerate() {
            match token.kind {
                Kind::Point if row.points.len() < TOO_MANY => {
                    row.points.extend(token.text.parse::<Point>());
                }
                Kind::MoveNumber | Kind::Digits if index == 0 => {
                    row.number = token.text.parse().ok();
                }
                Kind::Score(_) => row.has_score = true,
                _ => {}
            }
        }
        row
    }
}

fn rows(text: &str) -> impl Iterator<Item = Row> {
    // The first point of the block that is still open, and its count of moves.
    let mut block: Option<(Option<Point>, usize)> = None;
    let mut title = None;
    lines(text).filter_map(move |(at, written, line)| {
        let mut row = match line {
            Line::Prose => {
                title.get_or_insert(at);
                return None;
            }
            Line::Numbering => {
                block.take_if(|_| Row::of(written).has_score);
                return None;
            }
            // They close the game above them, if there is one.
            Line::Stones(..) if block.take().is_some() => return None,
            Line::Link | Line::Stones(..) => Row::default(),
            Line::EmptyGame => Row::of(""),
            Line::Moves(moves) => Row::of(moves),
        };
        let first = row.points.first().copied();
        let follows_gap = title.is_some() || ends_with_blank_line(&text[..at]);
        block.take_if(|&mut (opening, moves)| {
            let opens_again = follows_gap && row.points.len() > 1 && first == opening;
            line == Line::Link || opens_again || (row.number == Some(1) && moves > 1)
        });
        row.start = title.take().unwrap_or(at);
        row.opens_block = block.is_none();
        block.get_or_insert((first, 0)).1 += row.points.len();
        block.take_if(|_| matches!(line, Line::Link | Line::Stones(..)) || row.has_score);
        Some(row)
    })
}

/// Each line with its offset and kind. Every further link on a line counts as one more.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str, Line<'_>)> {
    text::lines(text).flat_map(|(at, written)| {
        let start = text::offset(text, written);
        let more_links = pasted_link::offsets(written).skip(1);
        let more_links = more_links.map(move |offset| (start + offset, written, Line::Link));
        iter::once((at, written, Line::of(written))).chain(more_links)
    })
}

fn ends_with_blank_line(text: &str) -> bool {
    let gap = &text[text.trim_end().len()..];
    gap.matches('\n').count() > 1 || gap.matches('\r').count() > 1
}

/// Lines are one game unless that game is impossible and they look like whole games. A typo that
/// repeats a point must stay an error, and not become the start of a second game.
fn is_a_game_a_line(block: &[Row], assumed: RuleSet) -> bool {
    /// More repeated points than typos explain.
    const MANY_REPEATS: usize = 3;

    let all_unspaced = block.iter().all(|row| row.is_unspaced);
    if all_unspaced && block.iter().any(|row| row.is_empty_game) {
        return true;
    }
    let joined = Vec::from_iter(block.iter().flat_map(|row| row.points.iter().copied()));
    if block.len() < 2 || Game::replay(Position::new(assumed), &joined).is_ok() {
        return false;
    }
    let opens_alike = |row: &&Row| row.points.len() > 1 && row.points.first() == joined.first();
    let most_open_alike = block.iter().filter(opens_alike).count() * 3 > block.len() * 2;
    let has_long_line = block.iter().any(|row| row.points.len() > 2);
    let repeats = joined.len() - joined.iter().unique().count();
    let is_numbered = block.iter().any(|row| row.number.is_some());
    most_open_alike
        || (has_long_line && (all_unspaced || (repeats >= MANY_REPEATS && !is_numbered)))
}
