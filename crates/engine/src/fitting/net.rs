//! The net's shape and inputs, as the program that trains it needs them.

use std::sync::OnceLock;

use gomoku_rules::{Color, Game, POINTS, Point};

use super::Features;
pub use crate::net::{
    dimensions::{
        CASES, CHANNEL_CAP, CHANNEL_UNIT, CHANNELS, HIDDEN, INPUTS, LOCAL, REGIONS, WEIGHT_UNIT,
        windows,
    },
    encode,
    line::CLASSES,
};
use crate::{
    board::{Board, Cell, CellSet, Neighbours, Overline, ShapeTable},
    evaluation::evaluate,
    net::{
        Net, Tracker,
        dimensions::FACTS,
        facts::{FACT_UNIT, case, facts, region},
        line::{LINES, LineCodes, class, halves},
    },
    policy::{POLICY_PER_NAT, Policy},
    score::SCORE_PER_LOGIT,
};

/// A position that the search would ask the net about.
pub struct Inputs {
    /// Which of the [`CASES`] it is.
    pub case: usize,
    facts: [i16; FACTS],
    /// The fitted evaluation in log-odds, unless the mover wins by fours.
    pub value: Option<f32>,
    /// The moves that the search would consider, with their fitted scores.
    moves: Box<[(Point, i16)]>,
    stones: Box<[(Cell, Color)]>,
    mover: Color,
}

/// An empty point as the net sees it.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Its [`Point::index`].
    pub index: usize,
    /// Which of the [`REGIONS`] it is in.
    pub region: usize,
    /// The classes of its four lines to the mover, and to the opponent.
    pub classes: [[u16; 4]; 2],
}

impl Inputs {
    /// There are none where threats settle the position.
    pub fn of(game: &Game) -> Option<Self> {
        let features = Features::of(game)?;
        let mut board = Board::of_game(game);
        let threatened = board.defences().is_some();
        let (fitted, policy) = (evaluate(&board), Policy::new(&board, threatened));
        let scored = |&(point, _): &(Point, _)| (point, policy.score(point.into()) as i16);
        let stones = CellSet::BOARD.into_iter();
        Some(Self {
            case: case(&board),
            facts: facts(&board, fitted),
            value: features
                .value
                .map(|_| fitted as f32 / SCORE_PER_LOGIT as f32),
            moves: features.moves.iter().map(scored).collect(),
            stones: stones
                .filter_map(|cell| Some((cell, board.lines().stone(cell)?)))
                .collect(),
            mover: board.turn(),
        })
    }

    /// What the head is told besides the sums.
    pub fn facts(&self) -> [f32; FACTS] {
        self.facts
            .map(|fact| f32::from(fact) / f32::from(FACT_UNIT))
    }

    /// The moves that the search would consider, with their fitted scores in log-odds.
    pub fn moves(&self) -> impl Iterator<Item = (Point, f32)> {
        let moves = self.moves.iter();
        moves.map(|&(point, score)| (point, f32::from(score) / POLICY_PER_NAT as f32))
    }

    /// Replaces `spots` with the empty points. They take too much room to keep for every position.
    pub fn find_spots(&self, spots: &mut Vec<Spot>) {
        static CLASS: OnceLock<Vec<[u16; 2]>> = OnceLock::new();
        let both = |line| [Color::Black, Color::White].map(|viewer| class(line, viewer) as u16);
        let classes = CLASS.get_or_init(|| (0..LINES).map(both).collect());
        let (mut lines, mut empty) = (LineCodes::EMPTY, CellSet::BOARD);
        for &(cell, color) in &self.stones {
            lines.add(cell, color);
            empty.remove(cell);
        }
        spots.clear();
        spots.extend(empty.into_iter().map(|cell| Spot {
            index: cell.point().map_or(POINTS, Point::index),
            region: region(cell),
            classes: [self.mover, !self.mover].map(|viewer| {
                lines.0[cell.index()].map(|line| classes[usize::from(line)][viewer as usize])
            }),
        }));
    }
}

/// What the engine makes of a position with `net`: its value and each of `moves`, in log-odds.
/// The trainer's tests hold its own arithmetic to this.
pub fn assess(net: &Net, game: &Game, moves: &[Point]) -> (f32, Vec<f32>) {
    let mut board = Board::of_game(game);
    let threatened = board.defences().is_some();
    let mut tracker = Tracker::new(net.clone(), &board);
    let value = tracker.evaluate(&board, evaluate(&board)) as f32 / SCORE_PER_LOGIT as f32;
    let mut scores = Vec::new();
    for &point in moves {
        let (cells, policy) = (Cell::from(point).into(), Policy::new(&board, threatened));
        tracker.score_moves(&board, cells, &policy, |_, score| {
            scores.push(score as f32 / POLICY_PER_NAT as f32);
        });
    }
    (value, scores)
}

/// What each class of line has in common with others: for the viewer and for the opponent, the
/// shape that a stone would make, and that side's stones and room. Each is below 1,024.
pub fn class_aspects() -> Vec<[[usize; 2]; 2]> {
    let mut aspects = vec![[[0; 2]; 2]; CLASSES];
    for line in 0..LINES {
        aspects[class(line, Color::Black)] = [Color::Black, Color::White].map(|color| {
            let [a, b] = halves(line).map(|half| {
                let room = half.iter().take_while(|&&stone| stone != Some(!color));
                let room: Vec<_> = room.collect();
                room.iter()
                    .rev()
                    .fold(1, |bits, stone| bits << 1 | u16::from(stone.is_some()))
            });
            let shape = ShapeTable::get(Overline::Wins).shape(Neighbours(a << 6 | b));
            [shape as usize, usize::from(a.max(b) << 5 | a.min(b))]
        });
    }
    aspects
}

/// Its name in the first release.
pub use class_aspects as kinships;
