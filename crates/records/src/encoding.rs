//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text of a file: in the encoding of its byte-order mark, or else the likeliest one.
///
/// ```
/// assert_eq!(gomoku_records::decode(b"\xFF\xFEh\x008\x00"), "h8");
/// assert_eq!(gomoku_records::decode(b"\xC8\xE3\xF0\xEE\xEA"), "Игрок");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Telling is slow, and a sample past the plain start of a large file tells as much.
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + (1 << 18));
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}
