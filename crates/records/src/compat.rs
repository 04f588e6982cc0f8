//! Released decoders, kept for their callers. This crate uses only [`decode`](crate::decode).

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Decodes bytes from the encoding with a [WHATWG label], such as `gb2312` or `Shift_JIS`.
///
/// It returns `None` if it does not know the label or the bytes are not valid in that encoding.
///
/// [WHATWG label]: https://encoding.spec.whatwg.org/#names-and-labels
pub type LegacyDecoder<'a> = dyn Fn(&str, &[u8]) -> Option<String> + 'a;

/// A [`LegacyDecoder`] that carries its own tables.
///
/// ```
/// assert_eq!(gomoku_records::decode_legacy("gbk", b"\xBA\xDA").as_deref(), Some("黑"));
/// ```
pub fn decode_legacy(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = Encoding::for_label(label.as_bytes())?;
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some(text.into_owned())
}

/// The text of a file in UTF-8, UTF-16 or UTF-32.
///
/// ```
/// assert_eq!(gomoku_records::unicode(b"\xFF\xFEh\x008\x00").as_deref(), Ok("h8"));
/// ```
///
/// # Errors
///
/// Any other file's bytes, less any byte-order mark.
pub fn unicode(bytes: &[u8]) -> Result<Cow<'_, str>, &[u8]> {
    let utf8 = |bytes| str::from_utf8(bytes).map(Cow::Borrowed).or(Err(bytes));
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, 0, 0, rest @ ..] => Ok(utf32(rest, u32::from_le_bytes)),
        [0, 0, 0xFE, 0xFF, rest @ ..] => Ok(utf32(rest, u32::from_be_bytes)),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Ok(UTF_16LE.decode(bytes).0),
        _ if holds_high_halves(bytes, 1) => Ok(UTF_16LE.decode(bytes).0),
        _ if holds_high_halves(bytes, 0) => Ok(UTF_16BE.decode(bytes).0),
        _ => utf8(bytes),
    }
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'_, str> {
    let to_char = |&bytes| char::from_u32(unit(bytes)).unwrap_or(char::REPLACEMENT_CHARACTER);
    bytes.as_chunks().0.iter().map(to_char).collect()
}

/// Whether the bytes at this place in each pair look like the high halves of UTF-16: 0 for ASCII
/// and 0xFF for its full-width twins.
fn holds_high_halves(bytes: &[u8], place: usize) -> bool {
    let pairs = || bytes.chunks_exact(2).take(1 << 15);
    let count = |byte, place: usize| pairs().filter(|pair| pair[place] == byte).count();
    let lead = |byte| count(byte, place).saturating_sub(count(byte, 1 - place));
    // 0xFF is also a letter in Cyrillic code pages, so it takes more of them.
    lead(0) * 8 + lead(0xFF) * 2 > pairs().len()
}
