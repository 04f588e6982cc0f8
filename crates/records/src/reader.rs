//! Recognises a format, finds where its games start, and reads them one at a time.

use std::{borrow::Cow, iter::FusedIterator};

use gomoku_rules::RuleSet;

use crate::{
    LegacyDecoder, MAX_BYTES, MAX_GAMES, ReadError, Record,
    encoding::{self, Legacy},
    list, playok, psq, rif, sgf,
    text::after_first,
};

/// Reads any supported record, by its content.
///
/// `assumed` is the rule set of games that name none. `decoder` is called only for input that is
/// not Unicode, and only before this returns.
///
/// # Errors
///
/// [`ReadError::TooLarge`] or [`ReadError::NoGame`]. Every other error belongs to one game, and
/// comes from the iterator in that game's place.
pub fn read<'a>(
    bytes: &'a [u8],
    assumed: RuleSet,
    decoder: &LegacyDecoder<'_>,
) -> Result<Records<'a>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = encoding::unicode(bytes).unwrap_or_else(|bytes| transcode(bytes, decoder).into());
    let format = Format::of(text.as_bytes());
    let starts = format.game_starts(&text, assumed);
    match starts.len() {
        0 => Err(ReadError::NoGame),
        1..=MAX_GAMES => Ok(Records {
            tables: match format {
                Format::Rif => rif::Tables::of(&text),
                _ => rif::Tables::default(),
            },
            text,
            format,
            assumed,
            starts,
            done: 0,
        }),
        _ => Err(ReadError::TooLarge),
    }
}

fn transcode(bytes: &[u8], decoder: &LegacyDecoder<'_>) -> String {
    let legacy = Legacy::new(bytes, decoder);
    match Format::of(bytes) {
        Format::Sgf => sgf::transcode(bytes, &legacy),
        Format::Rif => legacy.decode(bytes, after_first(bytes, "encoding")),
        _ => legacy.decode(bytes, None),
    }
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Sgf,
    Psq,
    Rif,
    PlayOk,
    List,
}

impl Format {
    /// The format whose opening comes first, after any title. Lists and links have no opening.
    fn of(bytes: &[u8]) -> Self {
        let opening_at = |at: usize| match &bytes[at..] {
            rest @ [b'(', ..] if sgf::opens(rest) => Some(Self::Sgf),
            rest @ [b'P' | b'p', ..] if psq::opens(rest) => Some(Self::Psq),
            rest @ [b'<', ..] if rif::opens(rest) => Some(Self::Rif),
            rest @ [b'[', ..] if playok::opens(rest) => Some(Self::PlayOk),
            _ => None,
        };
        (0..bytes.len()).find_map(opening_at).unwrap_or(Self::List)
    }

    /// The offset of each game, up to one past the limit.
    fn game_starts(self, text: &str, assumed: RuleSet) -> Vec<usize> {
        let starts: &mut dyn Iterator<Item = usize> = match self {
            Self::Sgf => &mut sgf::game_starts(text),
            Self::Psq => &mut psq::game_starts(text),
            Self::Rif => &mut rif::game_starts(text),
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
    tables: rif::Tables,
    assumed: RuleSet,
    starts: Vec<usize>,
    done: usize,
}

impl Iterator for Records<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let start = *self.starts.get(self.done)?;
        self.done += 1;
        let end = self.starts.get(self.done).copied();
        let text = &self.text[start..end.unwrap_or(self.text.len())];
        Some(match self.format {
            Format::Sgf => sgf::read_game(text, self.assumed),
            Format::Psq => psq::read_game(text, self.assumed),
            Format::Rif => rif::read_game(text, &self.tables),
            Format::PlayOk => playok::read_game(text, self.assumed),
            Format::List => list::read_game(text, self.assumed),
        })
    }

    /// Skips games without parsing them.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.done += skipped.min(self.len());
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.starts.len() - self.done;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Records<'_> {}

impl FusedIterator for Records<'_> {}
