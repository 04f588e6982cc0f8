//! A game as the fragment of a link. This module uses none of the file readers.
//!
//! ```
//! use gomoku_records::link::{from_fragment, to_fragment};
//!
//! let game = from_fragment("#Rules=Renju&moves=H8%20I9&from=mail").unwrap()?;
//! assert_eq!(to_fragment(&game), "moves=h8i9&rules=renju");
//!
//! assert!(from_fragment("#guide").is_none());
//! assert!(from_fragment("#moves=h8h8").unwrap().is_err());
//! # Ok::<(), gomoku_records::ReadError>(())
//! ```

use gomoku_rules::{Color, Game, Position, RuleSet, format_moves};

use crate::{Fault, ReadError, Record, move_text::MoveText, moves::set_up};

/// Writes `moves=h8i9g7&rules=renju`, with no `#`. A set-up position adds
/// `&black=h8i8&white=h9&turn=white`.
pub fn to_fragment(game: &Game) -> String {
    let start = game.start();
    let rules = start.rules();
    let fragment = format!("moves={}&rules={rules}", format_moves(game.moves()));
    if *start == Position::new(rules) {
        return fragment;
    }
    let stones = |color| format_moves(&Vec::from_iter(start.board().stones(color)));
    let (black, white, turn) = (stones(Color::Black), stones(Color::White), start.turn());
    format!("{fragment}&black={black}&white={white}&turn={turn}")
}

/// Reads a fragment, with or without its `#`. The rules are freestyle unless it names others.
///
/// `None` is a fragment that is about something else: it has no `moves`, `black` or `white` key.
/// `Some(Err(_))` is a broken game link.
pub fn from_fragment(fragment: &str) -> Option<Result<Game, ReadError>> {
    let fragment = percent_decode(fragment);
    let fields = Fields::of(fragment.trim_start_matches('#'))?;
    let record = fields.read(RuleSet::default());
    // A `Game` cannot say that it stopped at a pass, and no link that we write holds one.
    Some(record.and_then(|record| match record.pass {
        None => Ok(record.game),
        Some(number) => Err(ReadError::Move {
            number,
            fault: Fault::unreadable("pass"),
            before: Box::new(record.game.into()),
        }),
    }))
}

/// What a link says of a game. Each part is empty where it says nothing.
#[derive(Default)]
pub(crate) struct Fields<'a> {
    pub(crate) moves: &'a str,
    pub(crate) black: &'a str,
    pub(crate) white: &'a str,
    pub(crate) turn: &'a str,
    pub(crate) rules: &'a str,
}

impl<'a> Fields<'a> {
    /// The fields of a decoded fragment, if it is one of our game links.
    pub(crate) fn of(fragment: &'a str) -> Option<Self> {
        // A link copied out of HTML has `&amp;` for each `&`.
        let pairs = fragment
            .split('&')
            .map(|pair| pair.trim_start_matches("amp;"));
        let field = |key| value_of(key, pairs.clone(), '=');
        let [moves, black, white] = ["moves", "black", "white"].map(field);
        moves.or(black).or(white)?;
        Some(Self {
            moves: moves.unwrap_or_default(),
            black: black.unwrap_or_default(),
            white: white.unwrap_or_default(),
            turn: field("turn").unwrap_or_default(),
            rules: field("rules").unwrap_or_default(),
        })
    }

    pub(crate) fn read(&self, assumed: RuleSet) -> Result<Record, ReadError> {
        let rules = match self.rules {
            "" => assumed,
            name => name.parse().map_err(|_| ReadError::rules(name))?,
        };
        let turn = match self.turn {
            "" => None,
            name if name.eq_ignore_ascii_case("black") => Some(Color::Black),
            name if name.eq_ignore_ascii_case("white") => Some(Color::White),
            name => return Err(ReadError::Setup(Fault::unreadable(name))),
        };
        let black = MoveText::parse(self.black).moves.into_stones()?;
        let white = MoveText::parse(self.white).moves.into_stones()?;
        let start = set_up(rules, &black, &white, turn)?;
        MoveText::parse(self.moves).moves.replay(start)
    }
}

/// The value of the first of `pairs` that is `key`, then `mark`, then a value.
pub(crate) fn value_of<'a>(
    key: &str,
    mut pairs: impl Iterator<Item = &'a str>,
    mark: char,
) -> Option<&'a str> {
    pairs.find_map(|pair| {
        let (name, value) = pair.split_once(mark)?;
        name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
    })
}

/// Undoes `%20` and `+`. Apps escape a link's `=` and `&` too, so this comes before splitting.
pub(crate) fn percent_decode(text: &str) -> String {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let mut decoded = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [byte, tail @ ..] = rest {
        rest = tail;
        if let (b'%', [high, low, tail @ ..]) = (byte, rest)
            && let (Some(high), Some(low)) = (digit(*high), digit(*low))
        {
            decoded.push((high * 16 + low) as u8);
            rest = tail;
        } else {
            decoded.push(if *byte == b'+' { b' ' } else { *byte });
        }
    }
    String::from_utf8_lossy(&decoded).into_owned()
}
