//! A game as the fragment of a link. This module uses none of the file readers.
//!
//! ```
//! use gomoku_records::link::{Link, field};
//!
//! let fragment = "#Rules=Renju&moves=H8%20I9&from=mail&result=draw";
//! let link = Link::parse(fragment).unwrap()?;
//! assert_eq!(link.to_string(), "moves=h8i9&rules=renju&result=draw");
//! assert_eq!(field(fragment, "from").as_deref(), Some("mail"));
//!
//! assert!(Link::parse("#guide").is_none());
//! assert!(Link::parse("#moves=h8h8").unwrap().is_err());
//! # Ok::<(), gomoku_records::ReadError>(())
//! ```

use std::fmt;

use gomoku_rules::{Color, Ending, Game, NodeId, OpeningRule, Position, Tree, format_moves};

use crate::{
    choices,
    error::ReadError,
    fields::{Fields, RESULTS, percent_decode, value},
};

/// An id must fit a JavaScript number.
const ID_LIMIT: u64 = 1 << 53;

/// What a link holds. It prints as a fragment with no `#`, of the tree's main line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The rules, the start position, the opening and the turns.
    pub tree: Tree,
    /// The game's id, below 2^53.
    pub id: Option<u64>,
    /// An ending that the board does not show: a resignation, an award or an agreement.
    pub ending: Option<Ending>,
}

impl Link {
    /// Reads a fragment, with or without its `#`. The rules are freestyle unless it names others.
    ///
    /// `None` is a fragment that is about something else: it has no `moves`, `black` or `white`
    /// key. `Some(Err(_))` is a broken game link.
    pub fn parse(fragment: &str) -> Option<Result<Self, ReadError>> {
        let decoded = percent_decode(fragment);
        let fields = Fields::of(&decoded)?;
        let id = value(&decoded, "id").and_then(|id| id.parse().ok());
        Some(fields.game().and_then(|game| {
            let tree = match fields.opening {
                OpeningRule::Free => Tree::from(&game),
                rule => choices::weave(&game, rule, fields.choices)?,
            };
            Ok(Self {
                tree,
                id: id.filter(|&id| id < ID_LIMIT),
                ending: fields.ending.filter(|_| game.outcome().is_none()),
            })
        }))
    }
}

impl From<Tree> for Link {
    fn from(tree: Tree) -> Self {
        let (id, ending) = (None, None);
        Self { tree, id, ending }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, end) = (self.tree.start(), self.tree.end(NodeId::ROOT));
        let (game, rules) = (self.tree.game(end), start.rules());
        write!(f, "moves={}&rules={rules}", format_moves(game.moves()))?;
        if *start != Position::new(rules) {
            for color in [Color::Black, Color::White] {
                let stones = Vec::from_iter(start.board().stones(color));
                write!(f, "&{color}={}", format_moves(&stones))?;
            }
            write!(f, "&turn={}", start.turn())?;
        }
        if self.tree.rule() != OpeningRule::Free {
            write!(f, "&opening={}", self.tree.rule())?;
        }
        let choices = choices::write(&self.tree);
        if !choices.is_empty() {
            write!(f, "&choices={choices}")?;
        }
        let ending = self.ending.filter(|_| game.outcome().is_none());
        if let Some((name, _)) = RESULTS.iter().find(|result| Some(result.1) == ending) {
            write!(f, "&result={name}")?;
        }
        match self.id {
            Some(id @ ..ID_LIMIT) => write!(f, "&id={id}"),
            _ => Ok(()),
        }
    }
}

/// The decoded value of `key` in a fragment, wherever it stands and whatever its capitals.
pub fn field(fragment: &str, key: &str) -> Option<String> {
    value(&percent_decode(fragment), key).map(str::to_owned)
}

/// Writes `moves=h8i9g7&rules=renju`, with no `#`. A set-up position adds
/// `&black=h8i8&white=h9&turn=white`.
pub fn to_fragment(game: &Game) -> String {
    Link::from(Tree::from(game)).to_string()
}

/// Reads the stones and passes of a fragment as [`Link::parse`] does, and leaves its other keys unread.
pub fn from_fragment(fragment: &str) -> Option<Result<Game, ReadError>> {
    Some(Fields::of(&percent_decode(fragment))?.game())
}
