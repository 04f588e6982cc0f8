use std::iter;

use gomoku_rules::{Mark, Position, RuleSet};

use super::*;
use crate::{
    encoding::decode,
    error::{Fault, ReadError},
    limits::MAX_NODES,
    study::{Growth, Study},
    text,
};

struct Node<'a> {
    code: u8,
    flags: u8,
    /// The comment and the board text.
    texts: [&'a [u8]; 2],
}

/// The nodes of a library, if `bytes` are one. The oldest have no header, and start on H8.
pub(crate) fn body(bytes: &[u8]) -> Option<&[u8]> {
    if bytes.starts_with(&HEADER[..8]) {
        return Some(bytes.get(HEADER.len()..).unwrap_or_default());
    }
    let is_sound =
        |node: Result<Node<'_>, _>| node.is_ok_and(|it| it.code == 0 || point(it.code).is_some());
    (bytes.starts_with(&[0x78]) && bytes.contains(&0) && nodes(bytes).all(is_sound))
        .then_some(bytes)
}

pub(crate) fn read_study(body: &[u8], rules: RuleSet) -> Result<Study, ReadError> {
    if nodes(body).nth(MAX_NODES).is_some() {
        return Err(ReadError::TooLarge);
    }
    // The code page is not named, and all the text together tells it best.
    let texts = nodes(body)
        .flatten()
        .flat_map(|node| node.texts)
        .filter(|it| !it.is_empty());
    let joined = Vec::from_iter(texts.flat_map(|text| text.iter().copied().chain([0])));
    let decoded = decode(&joined);
    let mut texts = decoded.split('\0');
    let mut text = |bytes: &[u8]| (!bytes.is_empty()).then(|| texts.next()).flatten();

    let (mut growth, mut forks) = (Growth::new(Position::new(rules)), Vec::new());
    for (index, node) in nodes(body).enumerate() {
        let Ok(Node { code, flags, texts }) = node else {
            growth.stop(Fault::CutShort);
            break;
        };
        let [comment, label] = texts.map(&mut text);
        if flags & HAS_SIBLING != 0 {
            forks.push(growth.depth());
        }
        if let Some((builder, point)) = growth.live().zip(point(code)) {
            let circle = (flags & MARKED != 0).then_some(Mark::Circle);
            let node = builder.node();
            for mark in circle
                .into_iter()
                .chain(label.and_then(text::name).map(Mark::Label))
            {
                builder.tree().add_mark(node, point, mark);
            }
        }
        match code {
            _ if flags & NO_MOVE != 0 => {}
            0 if index == 0 => {}
            0 => growth.pass(),
            _ => growth.play(point(code).ok_or_else(|| Fault::OffBoard(format!("0x{code:02X}")))),
        }
        let note = comment.and_then(|it| text::comment(&it.replace(END_OF_TITLE, "\n")));
        if let Some((builder, note)) = growth.live().zip(note) {
            let node = builder.node();
            builder.tree().add_note(node, &note);
        }
        if flags & NO_CHILD != 0 {
            growth.go_back_to(forks.pop().unwrap_or(0));
        }
    }
    Ok(growth.finish())
}

/// A stray last byte is no node. One that is cut short is an error, and the last item.
fn nodes(mut rest: &[u8]) -> impl Iterator<Item = Result<Node<'_>, Fault>> {
    iter::from_fn(move || {
        let &[code, flags] = rest.split_off(..2)? else {
            return None;
        };
        let texts = take_texts(flags, &mut rest);
        rest = texts.map_or(&[], |_| rest);
        Some(
            texts
                .map(|texts| Node { code, flags, texts })
                .ok_or(Fault::CutShort),
        )
    })
}

fn take_texts<'a>(flags: u8, rest: &mut &'a [u8]) -> Option<[&'a [u8]; 2]> {
    let has_label = flags & EXTENDED != 0 && rest.split_off(..2)?[1] & BOARD_TEXT != 0;
    let comment = match flags {
        _ if flags & COMMENT != 0 => take_text(rest, |byte| byte == 0)?,
        _ if flags & OLD_COMMENT != 0 => take_text(rest, |byte| !byte.is_ascii())?,
        _ => &[],
    };
    let label = if has_label {
        take_text(rest, |byte| byte == 0)?
    } else {
        &[]
    };
    Some([comment, label])
}

/// Text is in pairs of bytes, up to the pair that holds its end.
fn take_text<'a>(rest: &mut &'a [u8], is_end: fn(u8) -> bool) -> Option<&'a [u8]> {
    let length = rest.iter().position(|&byte| is_end(byte))?;
    let pairs = rest.split_off(..(length + 1).next_multiple_of(2).min(rest.len()))?;
    pairs[..length].split(|&byte| byte == 0).next()
}
