//! The lines of a stream, each as soon as it ends.

use std::{
    io::{self, BufReader, Read},
    mem,
};

use encoding_rs_io::DecodeReaderBytes;
use gomoku_records::decode;
use itertools::Itertools;

/// Several times a full board's moves, however they are spelled.
const LONGEST_LINE: usize = 16 * 1024;

/// The lines that are not blank, trimmed and numbered from 1. They end in LF, CRLF or CR.
///
/// A line is an error as soon as it passes the limit, and reading goes on after it. Any other
/// error is the last item.
pub fn lines(source: impl Read) -> impl Iterator<Item = (usize, io::Result<String>)> {
    // A stream cannot wait to be decoded whole, and UTF-16 cannot be split at bytes.
    let bytes = BufReader::new(DecodeReaderBytes::new(source)).bytes();
    let bytes = bytes.chain([Ok(b'\n')]).take_while_inclusive(Result::is_ok);
    let (mut line, mut previous) = (Vec::new(), 0);
    let lines = bytes.filter_map(move |byte| {
        let Ok(byte) = byte else {
            return byte.err().map(Err);
        };
        match (mem::replace(&mut previous, byte), byte) {
            (b'\r', b'\n') => None,
            (_, b'\r' | b'\n') => Some(mem::take(&mut line))
                .filter(|line| line.len() <= LONGEST_LINE)
                .map(|line| Ok(decode(&line).trim().to_owned())),
            _ if line.len() > LONGEST_LINE => None,
            _ => {
                line.push(byte);
                let reason = || format!("the line is longer than {LONGEST_LINE} bytes");
                (line.len() > LONGEST_LINE).then(|| Err(io::Error::other(reason())))
            }
        }
    });
    let is_blank = |line: &io::Result<String>| line.as_ref().is_ok_and(String::is_empty);
    (1..).zip(lines).filter(move |(_, line)| !is_blank(line))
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
