//! Rewrites SGF in a legacy encoding as UTF-8.
//!
//! In Shift-JIS, GBK and Big5 the second byte of a character can be that of `\` or `]`. Some
//! programs escape it and some do not, and `CA` may be missing or wrong, so decoding the whole file
//! could swallow a bracket and the move after it. Values are delimited first, by the grammar
//! alone, and decoded one by one: a wrong encoding then garbles a name and never a move.

use super::syntax::{opens, opens_property, push_value, unescape};
use crate::{
    encoding::Legacy,
    text::{after_first, split_run},
};

pub(crate) fn transcode(file: &[u8], legacy: &Legacy<'_>) -> String {
    let mut sgf = String::with_capacity(file.len());
    let mut charset = after_first(file, "CA[");
    let start = (0..file.len()).find(|&at| opens(&file[at..]));
    let mut rest = &file[start.unwrap_or(0)..];
    loop {
        let (markup, bracketed) = split_run(rest, |&byte| byte != b'[');
        sgf.push_str(&String::from_utf8_lossy(markup));
        let [_, value @ ..] = bracketed else {
            return sgf;
        };
        let Some(end) = value_end(value) else {
            return sgf + "[";
        };
        if markup.ends_with(b"CA") {
            charset = Some(value);
        }
        let text = legacy.decode(&mend_characters(&value[..end]), charset);
        push_value(&mut sgf, &unescape(&text));
        rest = &value[end + 1..];
    }
}

/// The bracket that closes a value. One that might belong to a character, or be escaped by half
/// of one, closes it only if SGF follows.
fn value_end(value: &[u8]) -> Option<usize> {
    let mut is_escaped = false;
    let mut is_in_doubt = false;
    (0..value.len()).find(|&at| {
        let byte = value[at];
        let ends = byte == b']'
            && if is_in_doubt {
                continues_sgf(&value[at + 1..])
            } else {
                !is_escaped
            };
        is_escaped = byte == b'\\' && !is_escaped && !is_in_doubt;
        is_in_doubt = !byte.is_ascii() || (is_in_doubt && byte == b'\\');
        ends
    })
}

fn continues_sgf(bytes: &[u8]) -> bool {
    let (marks, rest) = split_run(bytes, |byte| {
        byte.is_ascii_whitespace() || b"();".contains(byte)
    });
    let closes_game = marks.contains(&b')') && marks.iter().any(|byte| b"\r\n".contains(byte));
    rest.is_empty()
        || opens_property(rest)
        || closes_game
        || bytes.trim_ascii_start().starts_with(b"[")
}

/// Drops the backslash that a byte-wise writer put in the middle of a character. Where it stood
/// after a whole character instead, the bracket that it escaped is known to be text by now.
fn mend_characters(value: &[u8]) -> Vec<u8> {
    let splits_character = |at: usize| {
        let around = at
            .checked_sub(1)
            .and_then(|before| value.get(before..=at + 1));
        matches!(around, Some([0x80..=0xFF, b'\\', b'\\' | b']']))
    };
    let kept = (0..value.len()).filter(|&at| !splits_character(at));
    kept.map(|at| value[at]).collect()
}
