//! Small helpers for the text that records hold.

use crate::MAX_NAME_CHARS;

/// Each line that is not blank, trimmed, with its offset. Lines end in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split_inclusive(['\n', '\r']).scan(0, |end, line| {
        let start = *end;
        *end += line.len();
        Some((start, trim(line)))
    });
    lines.filter(|(_, line)| !line.is_empty())
}

/// Trims spaces, and the byte-order marks that joining files leaves behind.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{FEFF}')
}

/// A name or a date: one line of bounded length, unless it is blank.
pub(crate) fn name(text: &str) -> Option<String> {
    let kept = trim(text).chars().take(MAX_NAME_CHARS);
    let line: String = kept.map(|c| if c.is_control() { ' ' } else { c }).collect();
    comment(&line)
}

/// Text whose only control character is LF, unless it is blank.
pub(crate) fn comment(text: &str) -> Option<String> {
    let mut chars = trim(text).chars().peekable();
    let mut plain = String::new();
    while let Some(c) = chars.next() {
        plain.push(match c {
            '\r' => chars.next_if_eq(&'\n').unwrap_or('\n'),
            '\n' => c,
            _ if c.is_control() => ' ',
            _ => c,
        });
    }
    (!plain.is_empty()).then_some(plain)
}

/// What follows `prefix` in `bytes`, whatever its capitals.
pub(crate) fn after<'a>(bytes: &'a [u8], prefix: &str) -> Option<&'a [u8]> {
    let (start, rest) = bytes.split_at_checked(prefix.len())?;
    start
        .eq_ignore_ascii_case(prefix.as_bytes())
        .then_some(rest)
}

/// What follows the first `needle` in `bytes`, whatever its capitals.
pub(crate) fn after_first<'a>(bytes: &'a [u8], needle: &str) -> Option<&'a [u8]> {
    (0..bytes.len()).find_map(|at| after(&bytes[at..], needle))
}

/// Splits `bytes` after the run at its start that passes `test`.
pub(crate) fn split_run(bytes: &[u8], test: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().take_while(|byte| test(byte)).count())
}
