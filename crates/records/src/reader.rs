//! Recognises a format, finds where its games start, and reads them one at a time.

use std::{borrow::Cow, iter::FusedIterator, ops::Range, vec};

use gomoku_rules::RuleSet;

use crate::{
    bdt,
    compat::LegacyDecoder,
    computer_games,
    encoding::decode,
    error::ReadError,
    limits::{MAX_BYTES, MAX_GAMES},
    list, playok, psq,
    record::Record,
    renlib, rif, saved, sgf,
    study::Study,
    text,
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
    let (mut text, format) = match renlib::body(bytes) {
        Some(body) => (Cow::default(), Format::RenLib(body)),
        None => {
            let text = decode(bytes);
            let format = Format::of(bytes, &text, assumed).ok_or(ReadError::NoGame)?;
            (text, format)
        }
    };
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
enum Format<'a> {
    Sgf,
    Psq,
    Rif(rif::Tables),
    PlayOk,
    ComputerGames,
    Bdt,
    RenLib(&'a [u8]),
    Saved(Box<Result<Record, ReadError>>),
    List,
}

impl Format<'_> {
    /// The format whose opening comes first, after any title. Lists and links have no opening,
    /// so any text may be one, but not a binary file, which its NULs give away.
    fn of(bytes: &[u8], text: &str, assumed: RuleSet) -> Option<Self> {
        let opening_at = |(at, first)| match (first, &text[at..]) {
            ('(', rest) if sgf::opens(rest) => Some(Self::Sgf),
            ('P' | 'p', rest) if psq::board_size(rest).is_some() => Some(Self::Psq),
            ('<', rest) if rif::opens(rest) => Some(Self::Rif(rif::Tables::of(text))),
            ('[', rest) if playok::opens(rest) => Some(Self::PlayOk),
            ('{', rest) if computer_games::opens(rest) => Some(Self::ComputerGames),
            _ => None,
        };
        let list = (text::trim(text).matches('\0').count() < 2).then_some(Self::List);
        text.char_indices()
            .find_map(opening_at)
            .or_else(|| Some(Self::Saved(saved::read(bytes, text, assumed)?.into())))
            .or_else(|| bdt::is_file(text).then_some(Self::Bdt))
            .or(list)
    }

    /// The offset of each game, up to one past the limit.
    fn game_starts(&self, text: &str, assumed: RuleSet) -> Vec<usize> {
        let starts: &mut dyn Iterator<Item = usize> = match self {
            Self::Sgf => &mut sgf::game_starts(text),
            Self::Psq => &mut psq::game_starts(text),
            Self::Rif(_) => &mut rif::game_starts(text),
            Self::PlayOk => &mut playok::game_starts(text),
            Self::ComputerGames => &mut computer_games::game_starts(text),
            Self::Bdt => &mut bdt::game_starts(text),
            Self::RenLib(_) | Self::Saved(_) => return vec![0],
            Self::List => return list::game_starts(text, assumed, MAX_GAMES + 1),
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
    format: Format<'a>,
    assumed: RuleSet,
    starts: vec::IntoIter<usize>,
}

impl Records<'_> {
    /// The games that are left, each with its passes, branches, notes and marks. A bad move in the
    /// main line of a game is an error as ever. Anywhere else, it costs only the rest of its own line.
    ///
    /// ```
    /// use gomoku_records::{decode_legacy, read, write_lines};
    /// use gomoku_rules::RuleSet;
    ///
    /// let file = b"1. h8 i9 (1... h9 2. h8) 2. g6";
    /// let study = read(file, RuleSet::Renju, &decode_legacy)?.studies().next().unwrap()?;
    /// assert!(write_lines(&study)?.eq(["h8i9g6", "h8h9"]));
    /// let omission = study.describe(&study.omissions[0]).to_string();
    /// assert_eq!(omission, "a line stops after h8h9: H8 is already taken");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn studies(mut self) -> impl ExactSizeIterator<Item = Result<Study, ReadError>> {
        (0..self.len()).map(move |_| {
            let span = self.span(0).ok_or(ReadError::NoGame)?;
            let text = &self.text[span.clone()];
            match self.format {
                Format::RenLib(body) => renlib::read_study(body, self.assumed),
                Format::Sgf => sgf::read_study(text, self.record(span)?),
                Format::List => list::read_study(text, self.assumed),
                Format::Rif(ref tables) => rif::read_study(text, tables),
                _ => self.record(span).map(Study::from),
            }
        })
    }

    /// Where the next game stands in the text, after `skipped` others.
    fn span(&mut self, skipped: usize) -> Option<Range<usize>> {
        let start = self.starts.nth(skipped)?;
        Some(
            start
                ..self
                    .starts
                    .as_slice()
                    .first()
                    .copied()
                    .unwrap_or(self.text.len()),
        )
    }

    fn record(&self, span: Range<usize>) -> Result<Record, ReadError> {
        let text = &self.text[span];
        match &self.format {
            Format::Sgf => sgf::read_game(text, self.assumed),
            Format::Psq => psq::read_game(text, self.assumed),
            Format::Rif(tables) => rif::read_game(text, tables),
            Format::PlayOk => playok::read_game(text, self.assumed),
            Format::ComputerGames => computer_games::read_game(text),
            Format::Bdt => bdt::read_game(text, self.assumed),
            Format::RenLib(body) => renlib::read_study(body, self.assumed)?.into_main_line(),
            Format::Saved(game) => (**game).clone(),
            Format::List => list::read_game(text, self.assumed),
        }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Self::nth(self, 0)
    }

    /// Skips games without parsing them.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let span = self.span(skipped)?;
        let whole = self.record(span);
        let cut = match &whole {
            Ok(record) => record.cut_at_pass(),
            Err(ReadError::Move { before, .. }) => before.cut_at_pass(),
            Err(_) => None,
        };
        Some(cut.map_or(whole, Ok))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.starts.size_hint()
    }
}

impl ExactSizeIterator for Records<'_> {}

impl FusedIterator for Records<'_> {}
