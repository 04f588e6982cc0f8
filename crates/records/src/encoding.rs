//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::text::split_run;

/// The text of a file: in the encoding of its byte-order mark, or else the likeliest one.
///
/// ```
/// assert_eq!(gomoku_records::decode(b"\xFF\xFEh\x008\x00"), "h8");
/// assert_eq!(gomoku_records::decode(b"\xC8\xE3\xF0\xEE\xEA"), "Игрок");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

/// Decodes bytes from the encoding with a [WHATWG label], such as `gb2312` or `Shift_JIS`.
///
/// It returns `None` if it does not know the label or the bytes are not valid in that encoding, as
/// `new TextDecoder(label, { fatal: true })` throws. One that always returns `None` still reads the
/// moves, and takes names as Latin-1.
///
/// [WHATWG label]: https://encoding.spec.whatwg.org/#names-and-labels
pub type LegacyDecoder<'a> = dyn Fn(&str, &[u8]) -> Option<String> + 'a;

/// A [`LegacyDecoder`] that carries its own tables.
///
/// ```
/// assert_eq!(gomoku_records::decode_legacy("gbk", b"\xBA\xDA").as_deref(), Some("黑"));
/// ```
pub fn decode_legacy(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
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
    let wide = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => return utf8(rest),
        [0xFF, 0xFE, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, rest @ ..] => utf32(rest, u32::from_be_bytes),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if holds_high_halves(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if holds_high_halves(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => return utf8(bytes),
    };
    Ok(Cow::Owned(wide))
}

fn utf8(bytes: &[u8]) -> Result<Cow<'_, str>, &[u8]> {
    str::from_utf8(bytes).map(Cow::Borrowed).map_err(|_| bytes)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let chars = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    chars
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let chars = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| char::from_u32(unit(bytes)));
    chars
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Whether the bytes at this place in each pair look like the high halves of UTF-16: 0 for ASCII
/// and 0xFF for its full-width twins.
fn holds_high_halves(bytes: &[u8], place: usize) -> bool {
    const SAMPLE: usize = 1 << 15;
    let pairs: &[[u8; 2]] = bytes.as_chunks().0;
    let pairs = &pairs[..pairs.len().min(SAMPLE)];
    let count = |byte, place: usize| pairs.iter().filter(|pair| pair[place] == byte).count();
    let lead = |byte| count(byte, place).saturating_sub(count(byte, 1 - place));
    // 0xFF is also a letter in Cyrillic code pages, so it takes more of them.
    lead(0) * 8 + lead(0xFF) * 2 > pairs.len()
}

/// Decodes text from a file that is not all Unicode.
pub(crate) struct Legacy<'a> {
    decoder: &'a LegacyDecoder<'a>,
    guess: &'static str,
}

impl<'a> Legacy<'a> {
    pub(crate) fn new(file: &[u8], decoder: &'a LegacyDecoder<'a>) -> Self {
        let guess = guess(file);
        Self { decoder, guess }
    }

    /// Tries UTF-8, then the encoding named at the start of `declaration`, then the guess.
    pub(crate) fn decode(&self, bytes: &[u8], declaration: Option<&[u8]>) -> String {
        if is_mostly_utf8(bytes) {
            return String::from_utf8_lossy(bytes).into_owned();
        }
        let mut labels = declaration.and_then(label).into_iter().chain([self.guess]);
        let decoded = labels.find_map(|label| (self.decoder)(label, bytes));
        decoded.unwrap_or_else(|| bytes.iter().copied().map(char::from).collect())
    }
}

fn label(declaration: &[u8]) -> Option<&str> {
    const LONGEST: usize = 40;
    let start = &declaration[..declaration.len().min(LONGEST)];
    let (_, start) = split_run(start, |byte| b" =\"'".contains(byte));
    let (label, _) = split_run(start, |byte| {
        byte.is_ascii_alphanumeric() || b"-_".contains(byte)
    });
    // `UTF-16`, `UCS-2` and `Unicode` are untrue of any text that gets here.
    let is_legacy = !label.first()?.eq_ignore_ascii_case(&b'u');
    str::from_utf8(label).ok().filter(|_| is_legacy)
}

/// One damaged character should not garble every other name in a database.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let invalid: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    invalid * 8 <= bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// The likeliest encoding, from how the bytes outside ASCII clump. A miss garbles only names.
fn guess(file: &[u8]) -> &'static str {
    let runs = || file.split(u8::is_ascii).filter(|run| !run.is_empty());
    // An accented letter, a dash, a curly quote or a hard space, with ASCII on both sides.
    let alone = runs()
        .filter(|run| matches!(run, [0x91..=0x97 | 0xA0 | 0xC0..=0xFF]))
        .count();
    let total: usize = runs().map(<[u8]>::len).sum();
    let is_cyrillic = |byte: &u8| matches!(byte, 0xA8 | 0xB8 | 0xC0..);
    if alone * 2 > total {
        "windows-1252"
    } else if runs().filter(|run| run[0] < 0xA0).count() * 2 > runs().count() {
        "shift_jis"
    } else if runs().flatten().all(is_cyrillic) && runs().any(|run| run.len() % 2 == 1) {
        "windows-1251"
    } else if runs().all(|run| run.len() % 2 == 0 || run[0] < 0xA0) {
        "gbk"
    } else {
        "big5"
    }
}
