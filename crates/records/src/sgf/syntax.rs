//! SGF's tokens and escapes. No tree is built, so nesting costs a counter and no stack.

use std::iter;

use crate::text::split_run;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Name),
    /// What stands between brackets, still escaped.
    Value(&'a str),
    /// A value that is never closed.
    Cut,
    /// The text from a place where the grammar fails.
    Junk(&'a str),
}

/// A property's name in capitals, padded with a space. Longer names are all `??`.
pub(super) type Name = [u8; 2];

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = self.rest.trim_start();
        let (token, length) = match text.chars().next()? {
            '(' => (Token::Open, 1),
            ')' => (Token::Close, 1),
            ';' => (Token::Node, 1),
            '[' => match value_end(text) {
                Some(end) => (Token::Value(&text[1..end]), end + 1),
                None => (Token::Cut, text.len()),
            },
            first => match split_run(text.as_bytes(), u8::is_ascii_alphabetic) {
                ([], _) => (Token::Junk(text), first.len_utf8()),
                (word, rest) if opens_value(rest) => (Token::Property(name(word)), word.len()),
                (word, _) => (Token::Junk(text), word.len()),
            },
        };
        self.rest = &text[length..];
        Some(token)
    }
}

fn opens_value(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(b"[")
}

fn value_end(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })
}

/// Before FF\[4\], small letters were padding: `AddBlack` is `AB`.
fn name(word: &[u8]) -> Name {
    let has_capitals = word.iter().any(u8::is_ascii_uppercase);
    let letters = word
        .iter()
        .filter(|letter| !has_capitals || letter.is_ascii_uppercase());
    let mut letters = letters.map(u8::to_ascii_uppercase);
    match (letters.next(), letters.next(), letters.next()) {
        (Some(first), second, None) => [first, second.unwrap_or(b' ')],
        _ => *b"??",
    }
}

/// Whether `bytes` start with a property's name and its bracket.
pub(super) fn opens_property(bytes: &[u8]) -> bool {
    let (word, rest) = split_run(bytes, u8::is_ascii_alphabetic);
    !word.is_empty() && opens_value(rest)
}

/// Whether `bytes` start with a game. Some servers leave out the first semicolon.
pub(crate) fn opens(bytes: &[u8]) -> bool {
    let [b'(', rest @ ..] = bytes else {
        return false;
    };
    let (gap, rest) = split_run(rest, |byte| byte.is_ascii_whitespace() || *byte == b';');
    if gap.contains(&b';') {
        opens_property(rest) || rest.starts_with(b"(")
    } else {
        matches!(rest, [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
    }
}

pub(crate) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    let next_start = |from: usize| (from..text.len()).find(|&at| opens(&text.as_bytes()[at..]));
    iter::successors(next_start(0), move |&start| {
        next_start(start + game_length(&text[start..]))
    })
}

/// How far the game at the start of `text` runs: until its brackets balance or, if it has lost
/// some, until the root of another game.
fn game_length(text: &str) -> usize {
    let mut tokens = Tokens { rest: text };
    let (mut depth, mut last_open) = (0_usize, 0);
    let mut root = None;
    while let Some(token) = tokens.next() {
        let end = text.len() - tokens.rest.len();
        match token {
            Token::Open => (depth, last_open) = (depth + 1, end - 1),
            Token::Close if depth <= 1 => return end,
            Token::Close => depth -= 1,
            Token::Property([b'G', b'M'] | [b'F', b'F']) => match root {
                Some(root) if root != last_open => return last_open,
                _ => root = Some(last_open),
            },
            _ => {}
        }
    }
    text.len()
}

/// Drops each escaping backslash, and the line break that follows one.
pub(super) fn unescape(value: &str) -> String {
    let mut chars = value.chars().peekable();
    let mut text = String::with_capacity(value.len());
    while let Some(c) = chars.next() {
        if c != '\\' {
            text.push(c);
            continue;
        }
        match chars.next() {
            Some('\r') => _ = chars.next_if_eq(&'\n'),
            Some('\n') => _ = chars.next_if_eq(&'\r'),
            escaped => text.extend(escaped),
        }
    }
    text
}

/// Appends `text` as a value, with its brackets.
pub(super) fn push_value(sgf: &mut String, text: &str) {
    sgf.push('[');
    for c in text.chars() {
        if matches!(c, '\\' | ']') {
            sgf.push('\\');
        }
        sgf.push(c);
    }
    sgf.push(']');
}
