//! Move text, as lists, links, rif and PlayOK share it: `1. h8 i9 2. g6 1-0`.
//!
//! It takes the notation of [`gomoku_rules::parse_moves`], but a piece at a time, so that an error
//! knows its move and keeps the moves before it.

use std::iter;

pub(crate) use gomoku_rules::fold_points as fold;
use gomoku_rules::{Color, is_separator};

use crate::{
    record::Verdict,
    text::{after, split_run},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A letter and digits, on the board or off it.
    Point,
    /// Digits and the mark of a move number: `2.` or `2)`.
    MoveNumber,
    /// Digits alone: a move number, or a point that lost its letter.
    Digits,
    /// `1-0` and the like, with Black first; `*` is no result.
    Score(Option<Verdict>),
    /// The colour of the one point that follows, and perhaps its number: `白2`.
    Color(Color, Option<usize>),
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
}

impl Token<'_> {
    pub(crate) fn is_any(&self, words: &[&str]) -> bool {
        let is_text = |word: &&str| self.text.eq_ignore_ascii_case(word);
        words.iter().any(is_text)
    }
}

const SCORES: [(&str, Option<Verdict>); 8] = [
    ("1-0", Some(Verdict::Win(Color::Black))),
    ("1:0", Some(Verdict::Win(Color::Black))),
    ("0-1", Some(Verdict::Win(Color::White))),
    ("0:1", Some(Verdict::Win(Color::White))),
    ("1/2-1/2", Some(Verdict::Draw)),
    ("0.5-0.5", Some(Verdict::Draw)),
    ("½-½", Some(Verdict::Draw)),
    ("*", None),
];

const COLORS: [(&str, Color); 7] = [
    ("black", Color::Black),
    ("黑", Color::Black),
    ("黒", Color::Black),
    ("흑", Color::Black),
    ("white", Color::White),
    ("白", Color::White),
    ("백", Color::White),
];

/// The text must be [folded](fold).
pub(crate) fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    let mut follows_point = false;
    iter::from_fn(move || {
        let start = rest.trim_start_matches(is_separator);
        let (kind, length) = next_token(start, follows_point && start.len() == rest.len())?;
        let text;
        (text, rest) = start.split_at(length);
        follows_point = kind == Kind::Point;
        if follows_point {
            rest = rest.trim_start_matches(ANNOTATIONS);
        }
        Some(Token { kind, text })
    })
}

pub(crate) fn names_point(text: &str) -> bool {
    tokens(&fold(text)).any(|token| token.kind == Kind::Point)
}

const ANNOTATIONS: [char; 2] = ['!', '?'];

fn next_token(text: &str, follows_point: bool) -> Option<(Kind, usize)> {
    let ends_word = |rest: &str| rest.chars().next().is_none_or(is_separator);
    if let Some(length) = point_length(text) {
        // `c3po` is a name and not C3, while `h8i9x` is two moves and a slip.
        let rest = text[length..].trim_start_matches(ANNOTATIONS);
        if follows_point
            || ends_word(rest)
            || point_length(rest)
                .or(color_token(rest).map(|it| it.1))
                .is_some()
        {
            return Some((Kind::Point, length));
        }
    }
    if let Some(color) = color_token(text) {
        return Some(color);
    }
    for (score, verdict) in SCORES {
        if text.strip_prefix(score).is_some_and(ends_word) {
            return Some((Kind::Score(verdict), score.len()));
        }
    }
    let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    let kind = if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        Kind::Word
    } else if rest.starts_with(['.', ')', ':', '…']) {
        Kind::MoveNumber
    } else {
        Kind::Digits
    };
    (!word.is_empty()).then_some((kind, word.len()))
}

/// Before several points, a colour names that side's stones and not a move.
fn color_token(text: &str) -> Option<(Kind, usize)> {
    let (rest, color) = COLORS
        .iter()
        .find_map(|&(word, color)| Some((after(text, word)?, color)))?;
    let (digits, rest) = split_run(rest.trim_start_matches(' '), u8::is_ascii_digit);
    // `White: b12` names a player, and in `white 3. j10` the number is the next move's.
    let is_spaced_number = text[..text.len() - rest.len()].contains(' ') && !digits.is_empty();
    if rest.starts_with(':') || (is_spaced_number && rest.starts_with(['.', ')'])) {
        return None;
    }
    let point = rest.trim_start_matches(is_separator);
    let later = point[point_length(point)?..].trim_start_matches(ANNOTATIONS);
    let length = text[..text.len() - rest.len()].trim_end().len();
    let is_alone = point_length(later.trim_start_matches(is_separator)).is_none();
    is_alone.then(|| (Kind::Color(color, digits.parse().ok()), length))
}

fn point_length(text: &str) -> Option<usize> {
    let row = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let digits = row.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then_some(1 + digits)
}
