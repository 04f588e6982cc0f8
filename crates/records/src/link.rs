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

use gomoku_rules::{
    Color, Duty, Ending, Game, NodeId, Opening, OpeningRule, Position, Tree, Turn, format_moves,
};

use crate::{
    error::{Fault, ReadError},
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
            let tree = match value(&decoded, "opening") {
                Some(name) if name.eq_ignore_ascii_case("swap2") => {
                    with_choices(&game, value(&decoded, "choices").unwrap_or_default())?
                }
                _ => Tree::from(&game),
            };
            Ok(Self {
                tree,
                id: id.filter(|&id| id < ID_LIMIT),
                ending: fields.ending.filter(|_| game.outcome().is_none()),
            })
        }))
    }
}

/// Puts each choice among the stones, where Swap2 asks for it.
fn with_choices(game: &Game, choices: &str) -> Result<Tree, ReadError> {
    let stop = |played, fault| ReadError::at(game.truncated(played).into(), fault);
    let mut choices = choices.split_terminator('-');
    let mut opening = Opening::new(OpeningRule::Swap2, game.start().turn());
    let (mut turns, mut played) = (Vec::new(), 0);
    loop {
        let is_due = opening.duty() == Duty::Choose;
        let (turn, fault) = match (is_due.then(|| choices.next()), game.moves().get(played)) {
            (Some(Some(word)), _) => (
                word.to_ascii_lowercase().parse().ok(),
                Fault::unreadable(word),
            ),
            (_, Some(&point)) => (Some(Turn::Stone(point)), Fault::OutOfTurn(point)),
            _ => break,
        };
        let next = turn.and_then(|turn| opening.after(turn));
        opening = next.ok_or_else(|| stop(played, fault))?;
        turns.extend(turn);
        played += usize::from(!is_due);
    }
    let tree = Tree::replay(*game.start(), OpeningRule::Swap2, &turns);
    match (tree, choices.next()) {
        (Ok(tree), None) => Ok(tree),
        (_, extra) => Err(stop(played, Fault::unreadable(extra.unwrap_or_default()))),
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
        if self.tree.rule() == OpeningRule::Swap2 {
            f.write_str("&opening=swap2")?;
        }
        let turns = self.tree.turns(end).into_iter();
        let choices = Vec::from_iter(turns.filter(|t| t.point().is_none()).map(String::from));
        if !choices.is_empty() {
            write!(f, "&choices={}", choices.join("-"))?;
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

/// Reads the stones of a fragment as [`Link::parse`] does, and leaves its other keys unread.
pub fn from_fragment(fragment: &str) -> Option<Result<Game, ReadError>> {
    Some(Fields::of(&percent_decode(fragment))?.game())
}
