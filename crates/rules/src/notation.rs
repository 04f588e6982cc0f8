use serde::{Deserialize, Serialize};

use crate::Point;

/// Why text is not a point or a move list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum NotationError {
    /// A letter and a number that name no point, such as `P3`.
    #[error("there is no point {0}: columns are A to O and rows 1 to 15")]
    OffBoard(String),
    /// Something that is not a letter and a number.
    #[error("\"{0}\" is not a point such as H8")]
    Unreadable(String),
}

/// Maps the full-width characters that East Asian input methods type to their ASCII twins.
pub fn fold_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => c,
    }
}

/// Reads a move list: `h8i9g7`, `H8, I9, G7` or `1. h8 i9 2. g7`.
///
/// Nothing is skipped but separators and move numbers, because a dropped move would swap the
/// colour of every later stone.
pub fn parse_moves(text: &str) -> Result<Vec<Point>, NotationError> {
    const LONGEST_QUOTE: usize = 20;
    let is_separator = |c: char| c.is_whitespace() || ",;.:_-–()\u{FEFF}".contains(c);
    let folded: String = text.chars().map(fold_width).collect();
    let mut moves = Vec::new();
    for word in folded.split(is_separator) {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            continue;
        }
        let mut rest = word;
        while !rest.is_empty() {
            let after_letter = rest.strip_prefix(|c: char| c.is_ascii_alphabetic());
            let Some(row) =
                after_letter.filter(|row| row.starts_with(|c: char| c.is_ascii_digit()))
            else {
                let quote = rest.chars().take(LONGEST_QUOTE).collect();
                return Err(NotationError::Unreadable(quote));
            };
            let length = 1 + row.bytes().take_while(u8::is_ascii_digit).count();
            moves.push(rest[..length].parse()?);
            rest = &rest[length..];
        }
    }
    Ok(moves)
}

/// Writes a move list as `h8i9g7`.
pub fn format_moves(moves: &[Point]) -> String {
    moves.iter().copied().map(String::from).collect()
}
