//! What one move does on the board.

use gomoku_rules::{Color, Game, Outcome, Point, Shape};
use serde::{Deserialize, Serialize};

/// A move, with the shapes that a sentence about it can name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stone {
    /// Where it goes.
    pub point: Point,
    /// Whose it is.
    pub color: Color,
    /// Whether it wins on the spot.
    pub makes_five: bool,
    /// Its side's threes and fours through it, strongest first.
    pub makes: Vec<Shape>,
    /// The opponent's threes and fours that it stops, strongest first. No stone stops an open four.
    pub blocks: Vec<Shape>,
}

impl Stone {
    /// What a move would do in a game. One that cannot be played, or is a foul, does nothing.
    pub(crate) fn new(game: &Game, point: Point) -> Self {
        let color = game.position().turn();
        let mut stone = Self {
            point,
            color,
            makes_five: false,
            makes: Vec::new(),
            blocks: Vec::new(),
        };
        if let Some(next) = after(game, point) {
            let left = next.position().shapes(!color);
            stone.makes_five = matches!(next.outcome(), Some(Outcome::Five { .. }));
            stone.makes = next.position().shapes_through(point);
            stone.blocks = game.position().shapes(!color);
            stone
                .blocks
                .retain(|shape| left.iter().all(|other| other.stones != shape.stones));
        }
        stone
    }

    pub(crate) fn makes_four(&self) -> bool {
        self.makes.iter().any(|shape| shape.kind.is_four())
    }
}

/// The game after a move, if the move is legal.
pub(crate) fn after(game: &Game, point: Point) -> Option<Game> {
    let mut next = game.clone();
    next.play(point).ok().map(|()| next)
}

/// The same, if the game also goes on.
pub(crate) fn ongoing_after(game: &Game, point: Point) -> Option<Game> {
    after(game, point).filter(|next| next.outcome().is_none())
}
