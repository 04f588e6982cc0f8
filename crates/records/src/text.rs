//! Small helpers for the text that records hold.

use crate::limits::MAX_NAME_CHARS;

/// Each line that is not blank, trimmed, with its offset. Lines end in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split(['\n', '\r']);
    let lines = lines.map(move |line| (offset(text, line), trim(line)));
    lines.filter(|(_, line)| !line.is_empty())
}

/// Where `part`, a slice of `text`, starts in it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Trims spaces, and the byte-order marks that joining files leaves behind.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{FEFF}')
}

/// The first characters of `text`, with nothing that a terminal would act on.
pub(crate) fn excerpt(text: &str, length: usize) -> String {
    String::from_iter(text.chars().take(length)).replace(char::is_control, " ")
}

/// A name or a date: one line of bounded length, unless it is blank.
pub(crate) fn name(text: &str) -> Option<String> {
    comment(&excerpt(trim(text), MAX_NAME_CHARS))
}

/// Text whose only control character is LF, unless it is blank.
pub(crate) fn comment(text: &str) -> Option<String> {
    let text = trim(text).replace("\r\n", "\n").replace('\r', "\n");
    (!text.is_empty()).then(|| text.replace(|c: char| c.is_control() && c != '\n', " "))
}

/// What follows `prefix` in `text`, whatever its capitals.
pub(crate) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Splits `text` after the run of ASCII at its start that passes `test`.
pub(crate) fn split_run(text: &str, test: impl Fn(&u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().take_while(test).count())
}

/// Whether `text` starts with a word and then, after any spaces, `mark`.
pub(crate) fn starts_with_key(text: &str, mark: char) -> bool {
    let (word, rest) = split_run(text, u8::is_ascii_alphabetic);
    !word.is_empty() && rest.trim_ascii_start().starts_with(mark)
}
