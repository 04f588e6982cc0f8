//! SGF's tokens and escapes. No tree is built, so nesting costs a counter and no stack.

use std::iter;

use crate::text::{offset, split_run, starts_with_key};

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name in capitals.
    Property(String),
    /// What stands between brackets, still escaped.
    Value(&'a str),
    /// The text from a place where the grammar fails.
    Junk(&'a str),
}

/// Takes a token off the start of `rest`. There is none at the end, or in a value left open.
pub(super) fn next_token<'a>(rest: &mut &'a str) -> Option<Token<'a>> {
    let text = rest.trim_start();
    let (word, _) = split_run(text, u8::is_ascii_alphabetic);
    let (token, length) = match text.chars().next()? {
        '(' => (Token::Open, 1),
        ')' => (Token::Close, 1),
        ';' => (Token::Node, 1),
        '[' => value_end(text).map(|end| (Token::Value(&text[1..end]), end + 1))?,
        _ if starts_with_key(text, '[') => (Token::Property(name(word)), word.len()),
        first => (Token::Junk(text), word.len().max(first.len_utf8())),
    };
    *rest = &text[length..];
    Some(token)
}

fn value_end(text: &str) -> Option<usize> {
    let is_escaped = |at: usize| (at - text[..at].trim_end_matches('\\').len()) % 2 == 1;
    let mut brackets = text.match_indices(']').map(|(at, _)| at);
    brackets.find(|&at| !is_escaped(at))
}

/// Before FF\[4\], small letters were padding: `AddBlack` is `AB`.
fn name(word: &str) -> String {
    match word.replace(char::is_lowercase, "") {
        capitals if capitals.is_empty() => word.to_ascii_uppercase(),
        capitals => capitals,
    }
}

/// Whether the `(` that `text` starts with opens a game.
/// Some servers leave out the first semicolon.
pub(crate) fn opens(text: &str) -> bool {
    let (gap, rest) = split_run(&text[1..], |&b| b.is_ascii_whitespace() || b == b';');
    if gap.contains(';') {
        starts_with_key(rest, '[') || rest.starts_with('(')
    } else {
        matches!(rest.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
    }
}

pub(crate) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    let next_start = |from: usize| {
        let mut brackets = text[from..].match_indices('(').map(|(at, _)| from + at);
        brackets.find(|&at| opens(&text[at..]))
    };
    iter::successors(next_start(0), move |&start| {
        next_start(start + game_length(&text[start..]))
    })
}

/// How far the game at the start of `text` runs: until its brackets balance or, if it has lost
/// some, until the root of another game.
fn game_length(text: &str) -> usize {
    let (mut rest, mut depth, mut last_open, mut root) = (text, 0_usize, 0, None);
    while let Some(token) = next_token(&mut rest) {
        let end = text.len() - rest.len();
        match token {
            Token::Open => (depth, last_open) = (depth + 1, end - 1),
            Token::Close if depth <= 1 => return end,
            Token::Close => depth -= 1,
            Token::Property(name) if name == "GM" || name == "FF" => match root {
                Some(root) if root != last_open => return last_open,
                _ => root = Some(last_open),
            },
            _ => {}
        }
    }
    text.len()
}

/// In Shift-JIS, GBK and Big5 a character can end in the byte of `\` or `]`, and some programs
/// escape it. So in text that was not UTF-8, a bracket after such a character closes its value
/// exactly when SGF follows. Otherwise a garbled name could swallow the move after it.
pub(crate) fn mend_brackets(text: &str) -> String {
    let mut sgf = String::new();
    for piece in text.split_inclusive(']') {
        let unescaped = piece.trim_end_matches([']', '\\']);
        if piece.ends_with(']') && ends_past_ascii(unescaped) {
            let closes = continues_sgf(&text[offset(text, piece) + piece.len()..]);
            sgf.extend([unescaped, if closes { "]" } else { r"\]" }]);
        } else if let Some(end) = lost_bracket(piece) {
            sgf.extend([&piece[..end], "]", &piece[end..]]);
        } else {
            sgf += piece;
        }
    }
    sgf
}

fn ends_past_ascii(text: &str) -> bool {
    text.ends_with(|c: char| !c.is_ascii())
}

/// Where a value runs straight into a node, because its last character took in the bracket.
fn lost_bracket(piece: &str) -> Option<usize> {
    let (before, node) = piece.rsplit_once(';')?;
    let value = before.trim_end_matches(|c: char| c.is_ascii_whitespace() || "()".contains(c));
    let is_node = node.starts_with(char::is_uppercase) && starts_with_key(node, '[');
    (is_node && value.contains('[') && ends_past_ascii(value)).then_some(value.len())
}

fn continues_sgf(text: &str) -> bool {
    let (marks, rest) = split_run(text, |b| b.is_ascii_whitespace() || b"();".contains(b));
    let closes_game = marks.contains(')') && marks.contains(['\r', '\n']);
    let is_value = text.trim_ascii_start().starts_with('[');
    rest.is_empty() || starts_with_key(rest, '[') || closes_game || is_value
}

/// Drops each escaping backslash, and the line break that follows one.
pub(super) fn unescape(value: &str) -> String {
    // Between escaped backslashes, every other one escapes what follows it.
    let plain = |part: &str| {
        let escapes = ["\\\r\n", "\\\n\r", "\\\r", "\\\n", "\\"].into_iter();
        escapes.fold(part.to_owned(), |part, escape| part.replace(escape, ""))
    };
    Vec::from_iter(value.split(r"\\").map(plain)).join(r"\")
}
