//! Tells a line of moves from a title.

use gomoku_rules::SIZE;

use super::pasted_link;
use crate::token::{Kind, Token, fold, tokens};

pub(super) const EMPTY_GAME: &str = "-";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Link,
    /// lfz084's `{black}{white}`: the stones that the moves above it start from.
    Stones(&'a str, &'a str),
    /// Moves, sound or not, without any label before them.
    Moves(&'a str),
    /// The dash that stands for a game of no moves.
    EmptyGame,
    /// Move numbers, a score or a pass, which mean something only among moves.
    Numbering,
    Prose,
}

impl<'a> Line<'a> {
    /// When in doubt it is moves: those end in an error, where a title would be dropped unseen.
    pub(super) fn of(line: &'a str) -> Self {
        if line == EMPTY_GAME {
            return Self::EmptyGame;
        }
        if pasted_link::offsets(line).next().is_some() {
            return Self::Link;
        }
        let braces = line
            .strip_prefix('{')
            .and_then(|it| it.strip_suffix('}')?.split_once('}'));
        if let Some((black, white)) =
            braces.and_then(|it| Some((it.0, it.1.trim_start().strip_prefix('{')?)))
        {
            return Self::Stones(black, white);
        }
        // A number on its own may be a point that lost its letter.
        if matches!(line.parse(), Ok(2..=SIZE)) {
            return Self::Moves(line);
        }
        let line = without_label(line);
        let counts = Counts::of(line);
        let is_moves = match counts.points {
            0..=2 if counts.names_players => false,
            0 => counts.typos > 0 && counts.typos == counts.words,
            1 | 2 if counts.opens_at_centre => true,
            1 | 2 if counts.opens_with_point => counts.words <= counts.points,
            1 | 2 => counts.typos == counts.words || counts.points > counts.words,
            _ => true,
        };
        match (is_moves, counts.words) {
            (true, _) => Self::Moves(line),
            (false, 0) => Self::Numbering,
            (false, _) => Self::Prose,
        }
    }
}

/// Drops the label from `Game 2: h8 i9 g6`. One that names a colour stays, to be refused: what
/// follows it is that side's stones, not moves in turn.
fn without_label(line: &str) -> &str {
    let Some((label, rest)) = line.split_once([':', '：']) else {
        return line;
    };
    let label_counts = Counts::of(label);
    let is_label = label_counts.points == 0 && label_counts.words > label_counts.typos;
    let names_color = || tokens(label).any(|token| token.is_any(&["black", "white", "黑", "白"]));
    let is_dropped = is_label && !names_color() && Counts::of(rest).points >= 2;
    if is_dropped { rest } else { line }
}

#[derive(Default)]
struct Counts {
    points: usize,
    words: usize,
    /// The words that could be mistyped points.
    typos: usize,
    opens_with_point: bool,
    opens_at_centre: bool,
    names_players: bool,
}

impl Counts {
    fn of(line: &str) -> Self {
        let mut counts = Self::default();
        for token in tokens(&fold(line)) {
            match token.kind {
                Kind::Point => {
                    if counts.points + counts.words == 0 {
                        counts.opens_with_point = true;
                        counts.opens_at_centre = token.is_any(&["h8"]);
                    }
                    counts.points += 1;
                }
                Kind::Word if token.is_any(&["pass"]) => {}
                Kind::MoveNumber | Kind::Digits if token.text.len() <= 3 => {}
                Kind::Score(_) | Kind::Color(..) => {}
                _ => {
                    counts.words += 1;
                    counts.typos += usize::from(is_typo(token));
                    counts.names_players |= token.is_any(&["vs", "versus", "against"]);
                }
            }
        }
        counts
    }
}

/// `hh`, `8h`, `h8x`, `ж8`, or an unspaced list with a bad start: `xh8i9`.
fn is_typo(word: Token<'_>) -> bool {
    let bytes = word.text.as_bytes();
    let is_point = |pair: &&[u8]| matches!(pair, [b'a'..=b'o' | b'A'..=b'O', b'0'..=b'9']);
    match (bytes, bytes.windows(2).filter(is_point).count()) {
        // `Go` and `#2`.
        ([b'A'..=b'Z', b'a'..=b'z'] | [b'#', ..], 0) => false,
        (_, 2..) | ([b'0'..=b'9', ..], 1) => true,
        _ if bytes.iter().any(u8::is_ascii_digit) => word.text.chars().count() <= 3,
        _ => bytes.len() <= 2 && bytes.iter().any(u8::is_ascii_alphabetic),
    }
}
