//! Tells a line of moves from a title.

use gomoku_rules::SIZE;

use super::{EMPTY_GAME, pasted_link};
use crate::token::{Kind, Token, fold, tokens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Link,
    /// Moves, sound or not, without any label before them.
    Moves(&'a str),
    /// The dash that stands for a game of no moves.
    EmptyGame,
    /// Move numbers, a score or a pass, which mean something only among moves.
    Filler,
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
        // A number on its own may be a point that lost its letter.
        if matches!(line.parse(), Ok(2..=SIZE)) {
            return Self::Moves(line);
        }
        let line = without_label(line);
        let tally = Tally::of(line);
        let is_moves = match tally.points {
            0..=2 if tally.names_players => false,
            0 => tally.slips > 0 && tally.slips == tally.words,
            1 | 2 if tally.opens_at_centre => true,
            1 | 2 if tally.opens_with_point => tally.words <= tally.points,
            1 | 2 => tally.slips == tally.words || tally.points > tally.words,
            _ => true,
        };
        match (is_moves, tally.words) {
            (true, _) => Self::Moves(line),
            (false, 0) => Self::Filler,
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
    let label_tally = Tally::of(label);
    let is_label = label_tally.points == 0 && label_tally.words > label_tally.slips;
    let names_color = || tokens(label).any(|token| token.is_any(&["black", "white", "黑", "白"]));
    if is_label && !names_color() && Tally::of(rest).points >= 2 {
        rest
    } else {
        line
    }
}

#[derive(Default)]
struct Tally {
    points: usize,
    words: usize,
    /// The words that could be mistyped points.
    slips: usize,
    opens_with_point: bool,
    opens_at_centre: bool,
    names_players: bool,
}

impl Tally {
    fn of(line: &str) -> Self {
        let mut tally = Self::default();
        for token in tokens(&fold(line)) {
            match token.kind {
                Kind::Point => {
                    if tally.points + tally.words == 0 {
                        tally.opens_with_point = true;
                        tally.opens_at_centre = token.is_any(&["h8"]);
                    }
                    tally.points += 1;
                }
                Kind::Word if token.is_any(&["pass"]) => {}
                Kind::MoveNumber | Kind::Digits if token.text.len() <= 3 => {}
                Kind::Score(_) => {}
                _ => {
                    tally.words += 1;
                    tally.slips += usize::from(is_slip(token));
                    tally.names_players |= token.is_any(&["vs", "versus", "against"]);
                }
            }
        }
        tally
    }
}

/// `hh`, `8h`, `h8x`, `н8` from a Cyrillic keyboard, or an unspaced list with a bad start: `xh8i9`.
fn is_slip(word: Token<'_>) -> bool {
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
