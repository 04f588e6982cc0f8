//! A proved win, and the facts that explain it.

use gomoku_rules::{Color, FoulKind, Game, Illegal, Outcome, Point, Shape, ShapeKind};
use serde::{Deserialize, Serialize};

use crate::{Stone, judge::Proof, stone::after};

/// What the winner needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// One move, which makes five.
    Five,
    /// Fours alone.
    Fours,
    /// Fours, threes and other threats.
    Threats,
    /// Moves that need not all be threats: just a forced win.
    AnyMoves,
}

/// A win that holds against every defence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// Who wins.
    pub winner: Color,
    /// Both sides' moves up to the five, from the side to move, with a stubborn defence.
    pub line: Vec<Point>,
    /// With what.
    pub method: Method,
    /// The stone of the line that decides it: the first to make two threats at once, one of which
    /// becomes the five, or else the open four, the four that may not be blocked, or the five.
    pub key: Stone,
    /// In Renju, the point where Black may not block the key stone's four, and why.
    pub foul: Option<(Point, FoulKind)>,
}

impl Win {
    /// The N of "wins in N": the winner's stones in the line, the five included.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    pub(crate) fn proof(&self) -> Proof {
        Proof {
            line: self.line.clone(),
            is_all_threats: self.method != Method::AnyMoves,
        }
    }

    /// Explains a proof that starts from `game`. An empty line has nothing to explain.
    pub(crate) fn new(game: &Game, winner: Color, proof: Proof) -> Option<Self> {
        let mut game = game.clone();
        let mut stones = Vec::new();
        for &point in &proof.line {
            let stone = Stone::new(&game, point);
            game = after(&game, point)?;
            if stone.color == winner {
                stones.push((barred_block(&game, &stone), stone));
            }
        }
        let is_four = |stone: &Stone| stone.makes_five || stone.makes_four();
        let method = match &stones[..] {
            [_] => Method::Five,
            _ if stones.iter().all(|(_, stone)| is_four(stone)) => Method::Fours,
            _ if proof.is_all_threats => Method::Threats,
            _ => Method::AnyMoves,
        };
        let Some(Outcome::Five { lines: fives, .. }) = game.outcome() else {
            return None;
        };
        let (foul, key) = stones
            .into_iter()
            .find(|(foul, stone)| foul.is_some() || is_decisive(stone, fives))?;
        Some(Self {
            winner,
            line: proof.line,
            method,
            key,
            foul,
        })
    }
}

fn is_decisive(stone: &Stone, fives: &[Vec<Point>]) -> bool {
    let becomes_five = |shape: &Shape| {
        (fives.iter()).any(|five| shape.stones.iter().all(|stone| five.contains(stone)))
    };
    match &stone.makes[..] {
        _ if stone.makes_five => true,
        [only] => only.kind == ShapeKind::OpenFour,
        shapes => shapes.iter().any(becomes_five),
    }
}

/// `game` has the stone as its last move.
fn barred_block(game: &Game, stone: &Stone) -> Option<(Point, FoulKind)> {
    let mut fours = stone.makes.iter().filter(|shape| shape.kind.is_four());
    let block = match (&fours.next()?.completions[..], fours.next()) {
        (&[block], None) if !stone.makes_five => block,
        _ => return None,
    };
    match game.position().check(block) {
        Err(Illegal::Forbidden(foul)) => Some((block, foul.kind)),
        _ => None,
    }
}
