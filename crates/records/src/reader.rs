//! Recognises a format, finds where its games start, and reads them one at a time.

use std::{borrow::Cow, iter::FusedIterator, vec};

use gomoku_rules::RuleSet;

use crate::{
    compat::LegacyDecoder,
    encoding::decode,
    error::ReadError,
    limits::{MAX_BYTES, MAX_GAMES},
    list, playok, psq,
    record::Record,
    rif, sgf, text,
};

/// Reads any supported record, by its content.
///
/// `assumed` is the rule set of games that name none. [`decode`] turns the bytes into text, so
/// `_decoder` is never needed: pass [`decode_legacy`](crate::decode_legacy).
///
/// # Errors
///
/// [`ReadError::TooLarge`] or [`ReadError::NoGame`]. Every other error belongs to one game, and
/// comes from the iterator in that game's place.
pub fn read<'a>(
    bytes: &'a [u8],
    assumed: RuleSet,
    _decoder: &LegacyDecoder<'_>,
) -> Result<Records<'a>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut text = decode(bytes);
    let format = Format::of(&text).ok_or(ReadError::NoGame)?;
    if let (Format::Sgf, Cow::Owned(transcoded)) = (&format, &mut text) {
        *transcoded = sgf::mend_brackets(transcoded);
    }
    let starts = format.game_starts(&text, assumed).into_iter();
    match starts.len() {
        0 => Err(ReadError::NoGame),
        1..=MAX_GAMES => Ok(Records {
            text,
            format,
            assumed,
            starts,
        }),
        _ => Err(ReadError::TooLarge),
    }
}

#[derive(Debug)]
enum Format {
    Sgf,
    Psq,
    Rif(rif::Tables),
    PlayOk,
    List,
}

impl Format {
    /// The format whose opening comes first, after any title. Lists and links have no opening,
    /// so any text may be one, but not a binary file, which its NULs give away.
    fn of(text: &str) -> Option<Self> {
        let opening_at = |(at, first)| match (first, &text[at..]) {
            ('(', rest) if sgf::opens(rest) => Some(Self::Sgf),
            ('P' | 'p', rest) if psq::board_size(rest).is_some() => Some(Self::Psq),
            ('<', rest) if rif::opens(rest) => Some(Self::Rif(rif::Tables::of(text))),
            ('[', rest) if playok::opens(rest) => Some(Self::PlayOk),
            _ => None,
        };
        let list = (text::trim(text).matches('\0').count() < 2).then_some(Self::List);
        text.char_indices().find_map(opening_at).or(list)
    }

    /// The offset of each game, up to one past the limit.
    fn game_starts(&self, text: &str, assumed: RuleSet) -> Vec<usize> {
        let starts: &mut dyn Iterator<Item = usize> = match self {
            Self::Sgf => &mut sgf::game_starts(text),
            Self::Psq => &mut psq::game_starts(text),
            Self::Rif(_) => &mut rif::game_starts(text),
            Self::PlayOk => &mut playok::game_starts(text),
            Self::List => &mut list::game_starts(text, assumed),
        };
        starts.take(MAX_GAMES + 1).collect()
    }
}

/// The games of one input, in order: at least one, and [`len`](ExactSizeIterator::len) to come.
///
/// Each is parsed and replayed when it is asked for, and a bad one does not affect the rest.
#[derive(Debug)]
pub struct Records<'a> {
    text: Cow<'a, str>,
    format: Format,
    assumed: RuleSet,
    starts: vec::IntoIter<usize>,
}

impl Iterator for Records<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Self::nth(self, 0)
    }

    /// Skips games without parsing them.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let start = self.starts.nth(skipped)?;
        let end = self.starts.as_slice().first().copied();
        let text = &self.text[start..end.unwrap_or(self.text.len())];
        Some(match &self.format {
            Format::Sgf => sgf::read_game(text, self.assumed),
            Format::Psq => psq::read_game(text, self.assumed),
            Format::Rif(tables) => rif::read_game(text, tables),
            Format::PlayOk => playok::read_game(text, self.assumed),
            Format::List => list::read_game(text, self.assumed),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.starts.size_hint()
    }
}

impl ExactSizeIterator for Records<'_> {}

impl FusedIterator for Records<'_> {}
