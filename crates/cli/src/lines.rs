//! The one place where bytes become lines.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Several times a full board's moves, however they are spelled.
const LONGEST_LINE: usize = 16 * 1024;

/// The lines that are not blank, trimmed and numbered from 1. Text is UTF-8, or UTF-16 with a
/// byte order mark; lines end in LF, CRLF or CR.
///
/// A line is an error, [`is_overlong`], as soon as it passes the limit, and
/// reading may go on after it. Any other error is final.
pub fn lines(source: impl Read) -> impl Iterator<Item = (usize, io::Result<String>)> {
    let decoded = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(source);
    let lines = Lines {
        reader: BufReader::new(decoded),
        after_cr: false,
        overlong: false,
    };
    (1..)
        .zip(lines)
        .filter(|(_, line)| !line.as_ref().is_ok_and(String::is_empty))
}

pub fn is_overlong(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::InvalidData
}

struct Lines<R> {
    reader: R,
    after_cr: bool,
    /// The current line has been reported, and the rest of it is to be dropped.
    overlong: bool,
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        let mut line = Vec::new();
        loop {
            let byte = match self.reader.by_ref().bytes().next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error)),
                None if line.is_empty() => return None,
                None => break,
            };
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' if self.overlong => self.overlong = false,
                b'\n' | b'\r' => break,
                _ if self.overlong => {}
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => {
                    self.overlong = true;
                    let reason = format!("the line is longer than {LONGEST_LINE} bytes");
                    return Some(Err(io::Error::new(io::ErrorKind::InvalidData, reason)));
                }
            }
        }
        Some(Ok(String::from_utf8_lossy(&line).trim().to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<(usize, Option<String>)> {
        lines(bytes)
            .map(|(number, line)| (number, line.ok()))
            .collect()
    }

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        let expected = read(b"h8\n\ni9\n");
        assert_eq!(expected, [(1, Some("h8".into())), (3, Some("i9".into()))]);
        let utf16: Vec<u8> = "\u{FEFF}h8\r\n\r\ni9"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [
            &b"h8\r\n \r\n i9 "[..],
            b"h8\r\ri9\r",
            b"\xEF\xBB\xBFh8\n\ni9\n\n",
            &utf16,
        ] {
            assert_eq!(read(bytes), expected);
        }
    }

    #[test]
    fn an_overlong_line_is_refused_before_it_ends_and_the_next_is_read() {
        assert!(lines(io::repeat(b'a')).next().unwrap().1.is_err());
        let text = "a".repeat(3 * LONGEST_LINE) + "\r\nh8";
        assert_eq!(read(text.as_bytes()), [(1, None), (2, Some("h8".into()))]);
    }
}
