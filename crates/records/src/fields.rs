//! The `key=value` parts of a fragment, and the game that they describe.

use gomoku_rules::{Color, Ending, Game, OpeningRule, RuleSet};
use percent_encoding::percent_decode_str;

use crate::{
    choices,
    error::{Fault, ReadError},
    move_text::MoveText,
    moves::{Moves, set_up},
    record::{Record, Verdict},
};

/// The values of `result`.
pub(crate) const RESULTS: [(&str, Ending); 7] = [
    ("black-resigned", Ending::Resignation(Color::Black)),
    ("white-resigned", Ending::Resignation(Color::White)),
    ("black-timeout", Ending::Time(Color::Black)),
    ("white-timeout", Ending::Time(Color::White)),
    ("black-won", Ending::Awarded(Color::Black)),
    ("white-won", Ending::Awarded(Color::White)),
    ("draw", Ending::Agreement),
];

/// What a link says of a game. Each part is empty where it says nothing.
#[derive(Default)]
pub(crate) struct Fields<'a> {
    pub(crate) moves: &'a str,
    pub(crate) black: &'a str,
    pub(crate) white: &'a str,
    pub(crate) turn: &'a str,
    pub(crate) rules: &'a str,
    pub(crate) opening: OpeningRule,
    pub(crate) choices: &'a str,
    pub(crate) ending: Option<Ending>,
}

impl<'a> Fields<'a> {
    /// The fields of a decoded fragment, if it is one of our game links.
    pub(crate) fn of(fragment: &'a str) -> Option<Self> {
        let text = |key| value(fragment, key).unwrap_or_default();
        let is_result = |(name, _): &(&str, _)| text("result").eq_ignore_ascii_case(name);
        Some(Self {
            turn: text("turn"),
            rules: text("rules"),
            opening: text("opening").parse().unwrap_or_default(),
            choices: text("choices"),
            ending: RESULTS.into_iter().find(is_result).map(|result| result.1),
            ..Self::stones(["moves", "black", "white"].map(|key| value(fragment, key)))?
        })
    }

    /// The moves and each side's set-up stones, unless all three are missing.
    pub(crate) fn stones([moves, black, white]: [Option<&'a str>; 3]) -> Option<Self> {
        moves.or(black).or(white).map(|_| Self {
            moves: moves.unwrap_or_default(),
            black: black.unwrap_or_default(),
            white: white.unwrap_or_default(),
            ..Self::default()
        })
    }

    pub(crate) fn read(&self, assumed: RuleSet) -> Result<Record, ReadError> {
        self.replay(MoveText::parse(self.moves).moves, assumed)
    }

    fn replay(&self, mut moves: Moves, assumed: RuleSet) -> Result<Record, ReadError> {
        let rules = match self.rules {
            "" => assumed,
            name => name.parse().map_err(|_| ReadError::rules(name))?,
        };
        let turn = match self.turn.to_ascii_lowercase().as_str() {
            "" => None,
            "black" => Some(Color::Black),
            "white" => Some(Color::White),
            _ => return Err(ReadError::Setup(Fault::unreadable(self.turn))),
        };
        let black = MoveText::parse(self.black).moves.into_stones()?;
        let white = MoveText::parse(self.white).moves.into_stones()?;
        let mut start = set_up(rules, &black, &white, turn)?;
        start.declared = self.ending.map(Verdict::from);
        moves.add_passes(choices::passes(self.choices));
        moves.replay(start)
    }

    /// The links that we write have their passes among the choices, and none among the moves.
    pub(crate) fn game(&self) -> Result<Game, ReadError> {
        let mut moves = MoveText::parse(self.moves).moves;
        moves.refuse_passes();
        Ok(self.replay(moves, RuleSet::default())?.game)
    }
}

/// The value of `key` in a decoded fragment. A link copied out of HTML has `&amp;` for each `&`.
pub(crate) fn value<'a>(fragment: &'a str, key: &str) -> Option<&'a str> {
    let pairs = fragment.trim_start_matches('#').split('&');
    value_of(key, pairs.map(|pair| pair.trim_start_matches("amp;")), '=')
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
    let spaced = text.replace('+', " ");
    percent_decode_str(&spaced).decode_utf8_lossy().into_owned()
}
