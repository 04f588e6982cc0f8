//! As much XML as a RenjuNet database uses. It keeps no stack, and expands no declared entity.

use std::iter;

pub(super) enum Event<'a> {
    Open(Tag<'a>),
    Close(&'a str),
    /// Text with its references still in it.
    Text(&'a str),
    Cdata(&'a str),
    /// A comment, a declaration, or a tag that never ends.
    Other,
}

pub(super) struct Tag<'a> {
    name: &'a str,
    attributes: &'a str,
}

impl Tag<'_> {
    pub(super) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether it closes itself: `<move/>`.
    pub(super) fn is_empty(&self) -> bool {
        self.attributes.ends_with('/')
    }

    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        let mut rest = self.attributes;
        loop {
            let (key, quoted) = rest.split_once('=')?;
            let mut chars = quoted.trim_start().chars();
            let quote = chars.next().filter(|c| matches!(c, '"' | '\''))?;
            let value;
            (value, rest) = chars.as_str().split_once(quote)?;
            if key.trim().eq_ignore_ascii_case(name) {
                return Some(unescape(value));
            }
        }
    }
}

/// Each piece of `text`, with its offset.
pub(super) fn events(text: &str) -> impl Iterator<Item = (usize, Event<'_>)> {
    let mut rest = text;
    iter::from_fn(move || {
        let at = text.len() - rest.len();
        let event;
        (event, rest) = split_event(rest)?;
        Some((at, event))
    })
}

fn split_event(text: &str) -> Option<(Event<'_>, &str)> {
    let Some(markup) = text.strip_prefix('<') else {
        let (text, rest) = text.split_at(text.find('<').unwrap_or(text.len()));
        return (!text.is_empty()).then_some((Event::Text(text), rest));
    };
    if let Some(comment) = markup.strip_prefix("!--") {
        return Some((Event::Other, comment.split_once("-->")?.1));
    }
    if let Some(data) = markup.strip_prefix("![CDATA[") {
        let (data, rest) = data.split_once("]]>")?;
        return Some((Event::Cdata(data), rest));
    }
    // No tag holds a `<`, so a lost quote or bracket costs one tag and not the rest of the file.
    let (markup_only, next) = markup.split_at(markup.find('<').unwrap_or(markup.len()));
    let Some(end) = tag_end(markup_only).or_else(|| markup_only.find('>')) else {
        return Some((Event::Other, next));
    };
    let (tag, rest) = (&markup[..end], &markup[end + 1..]);
    if let Some(name) = tag.strip_prefix('/') {
        return Some((Event::Close(name.trim()), rest));
    }
    let name_end = tag.find(|c: char| c.is_whitespace() || c == '/');
    let (name, attributes) = tag.split_at(name_end.unwrap_or(tag.len()));
    Some((Event::Open(Tag { name, attributes }), rest))
}

/// The first `>` outside quotes.
fn tag_end(markup: &str) -> Option<usize> {
    let mut quote = None;
    markup.bytes().position(|byte| {
        match quote {
            Some(open) if byte == open => quote = None,
            None if matches!(byte, b'"' | b'\'') => quote = Some(byte),
            _ => {}
        }
        quote.is_none() && byte == b'>'
    })
}

/// Replaces `&amp;`, `&#233;` and their like. Any other `&` stays as it is.
pub(super) fn unescape(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part
            .split_once(';')
            .and_then(|(name, rest)| Some((reference(name)?, rest)));
        let (first, rest) = known.unwrap_or(('&', part));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}

fn reference(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => {
            let number = name.strip_prefix('#')?;
            let hex = number.strip_prefix(['x', 'X']);
            let (digits, radix) = hex.map_or((number, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
    }
}
