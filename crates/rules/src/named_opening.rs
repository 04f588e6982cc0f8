use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Game, Point, Position};

/// The second move of the direct openings and of the indirect ones, and each one's third moves.
const FAMILIES: [(char, &str, [&str; 13]); 2] = [
    (
        'D',
        "h9",
        [
            "h10", "i10", "j10", "i9", "j9", "i8", "j8", "h7", "i7", "j7", "h6", "i6", "j6",
        ],
    ),
    (
        'I',
        "i9",
        [
            "j10", "j9", "j8", "j7", "j6", "i8", "i7", "i6", "h7", "h6", "g7", "g6", "f6",
        ],
    ),
];

/// One of Renju's 26 openings of three moves. It prints as its id, from `D1` to `I13`.
///
/// ```
/// use gomoku_rules::{Game, NamedOpening, Position, RuleSet, parse_moves};
///
/// let game = Game::replay(Position::new(RuleSet::Renju), &parse_moves("h8g8g7")?)?;
/// assert_eq!(NamedOpening::of(&game).unwrap().to_string(), "D4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NamedOpening(u8);

impl NamedOpening {
    /// The one that a game's first three moves make, however they are turned or flipped.
    pub fn of(game: &Game) -> Option<Self> {
        let game = game.before_passes();
        let &[Point::CENTER, second, third, ..] = game.moves() else {
            return None;
        };
        let is_image = |way, point: Point, name: &str| name.parse() == Ok(point.image(way));
        let mut openings = FAMILIES
            .iter()
            .flat_map(|it| it.2.map(|third| (it.1, third)));
        let index = openings.position(|names| {
            (0..8).any(|way| is_image(way, second, names.0) && is_image(way, third, names.1))
        });
        let is_from_empty = *game.start() == Position::new(game.start().rules());
        index.filter(|_| is_from_empty).map(|it| Self(it as u8))
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            FAMILIES[usize::from(self.0 >= 13)].0,
            self.0 % 13 + 1
        )
    }
}
