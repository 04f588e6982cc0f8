//! XML that may be damaged. quick-xml reads one tag at a time, so a lost quote or bracket costs
//! that tag and not the rest of the file. No declared entity is expanded.

use std::iter;

use quick_xml::{
    Reader, escape,
    events::{BytesStart, BytesText, Event},
};

/// Each piece of `text`, with its offset.
pub(super) fn events(text: &str) -> impl Iterator<Item = (usize, Event<'_>)> {
    let mut end = 0;
    iter::from_fn(move || {
        let (event, length) = first_event(&text[end..])?;
        end += length;
        Some((end - length, event))
    })
}

fn first_event(text: &str) -> Option<(Event<'_>, usize)> {
    let next_tag = text.as_bytes().get(1..)?.iter().position(|&b| b == b'<');
    let may_hold_tags = text.starts_with("<!--") || text.starts_with("<![CDATA[");
    let piece = &text[..next_tag
        .filter(|_| !may_hold_tags)
        .map_or(text.len(), |at| at + 1)];
    let Some(markup) = piece.strip_prefix('<') else {
        return Some((Event::Text(BytesText::from_escaped(piece)), piece.len()));
    };
    let mut reader = Reader::from_str(piece);
    reader.config_mut().allow_unmatched_ends = true;
    Some(match (reader.read_event(), markup.split_once('>')) {
        (Ok(event), _) => (event, reader.buffer_position() as usize),
        // A quote was left open.
        (Err(_), Some((tag, _))) if !may_hold_tags => {
            let name_length = tag.find(char::is_whitespace).unwrap_or(tag.len());
            let start = BytesStart::from_content(tag, name_length);
            let kind = [Event::Start, Event::Empty][usize::from(tag.ends_with('/'))];
            (kind(start), tag.len() + 2)
        }
        (Err(_), _) => (Event::Text(BytesText::new(" ")), piece.len()),
    })
}

/// The name of a start tag in small letters, that of an end tag with `/` before it, or nothing.
pub(super) fn name(event: &Event<'_>) -> String {
    match event {
        Event::Start(tag) | Event::Empty(tag) => tag.name().0.to_ascii_lowercase(),
        Event::End(tag) => format!("/{}", tag.trim().to_ascii_lowercase()),
        _ => String::new(),
    }
}

/// Its value, which is empty if the tag has none.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let mut attributes = tag.html_attributes().flatten();
    let found = attributes.find(|attribute| attribute.key.0.eq_ignore_ascii_case(name));
    found.map_or_else(String::new, |attribute| unescape(&attribute.value))
}

/// Replaces `&amp;`, `&#233;` and their like. Any other `&` stays as it is.
pub(super) fn unescape(text: &str) -> String {
    let pieces = text.split_inclusive(';').flat_map(|piece| {
        let (plain, reference) = piece.split_at(piece.rfind('&').unwrap_or(0));
        [
            plain.into(),
            escape::unescape(reference).unwrap_or(reference.into()),
        ]
    });
    pieces.collect()
}
