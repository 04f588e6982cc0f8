use crate::{NotationError, Point, fold_width, point::latin_twin};

/// Whether `c` can stand between moves, as people and programs write them.
pub fn is_separator(c: char) -> bool {
    const MARKS: &str = ",;.:_-–—()[]\"'“”`/|>→…\u{200B}\u{FEFF}";
    !c.is_ascii_alphanumeric() && (c.is_whitespace() || c.is_control() || MARKS.contains(c))
}

/// Puts the points of a text in ASCII: full-width characters, and Cyrillic letters that look like
/// a column's and stand alone before a row.
///
/// ```
/// assert_eq!(gomoku_rules::fold_points("ход1: Н8с9 ｇ７"), "ход1: H8c9 g7");
/// ```
pub fn fold_points(text: &str) -> String {
    let (mut chars, mut previous) = (text.chars().map(fold_width).peekable(), ' ');
    let mut folded = String::with_capacity(text.len());
    while let Some(c) = chars.next() {
        let is_column = !c.is_ascii()
            && !previous.is_alphabetic()
            && chars.peek().is_some_and(char::is_ascii_digit);
        previous = if is_column { latin_twin(c) } else { c };
        folded.push(previous);
    }
    folded
}

/// Reads a move list, which may end in a score.
///
/// Nothing is skipped but separators and move numbers, because a dropped move would swap the
/// colour of every later stone. A number with no mark after it must be the right one.
///
/// ```
/// use gomoku_rules::{format_moves, parse_moves};
///
/// for list in ["h8i9g7", "H8, I9, G7", "1. h8 i9 2. g7 1-0", "1 h8 2 i9 3 g7", "ｈ８、ｉ９、ｇ７"] {
///     assert_eq!(format_moves(&parse_moves(list)?), "h8i9g7");
/// }
/// let lost_letter = parse_moves("h8 9 g7").unwrap_err();
/// assert_eq!(lost_letter.to_string(), r#""9" is not a point such as H8"#);
/// # Ok::<(), gomoku_rules::NotationError>(())
/// ```
pub fn parse_moves(text: &str) -> Result<Vec<Point>, NotationError> {
    const LONGEST_QUOTE: usize = 20;
    let folded = fold_points(text);
    let scores = [" 1-0", " 0-1", " 1:0", " 0:1", " 1/2-1/2"];
    let unscored = scores
        .iter()
        .find_map(|score| folded.trim_end().strip_suffix(score));
    let mut moves = Vec::new();
    for piece in unscored.unwrap_or(&folded).split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let is_numbered = |number: usize| {
            piece.ends_with(['.', ')', ':', '…'])
                || [moves.len() + 1, moves.len() / 2 + 1].contains(&number)
        };
        if word.parse().is_ok_and(is_numbered) {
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
