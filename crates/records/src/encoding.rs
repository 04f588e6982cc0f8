//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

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
