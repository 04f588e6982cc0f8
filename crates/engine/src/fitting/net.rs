//! The net's shape and inputs, as the program that trains it needs them.

use std::{array::from_fn, sync::LazyLock};

use gomoku_rules::{Color, Game, Point, Position};

use super::wins_by_fours;
use crate::{
    board::{Board, COLORS, Cell, CellSet, Neighbours, Overline, ShapeTable},
    net::{
        Net, Tracker,
        facts::{case, facts, region},
        line::{LINES, LineCodes, class, halves, is_bare},
    },
    offset::{DISPLACEMENTS, displacement, offset_class},
    score::{POLICY_PER_NAT, SCORE_PER_LOGIT},
};
pub use crate::{
    fitted::weights::OFFSETS,
    net::{
        decode,
        dimensions::{
            CASES, CHANNELS, DEEPER, FACT_UNIT, FACTS, HIDDEN, INPUTS, LOCAL, LOCAL_CAP, REGIONS,
            UNIT, UNITS, WEIGHT_UNIT, WINDOWS, regions_of,
        },
        encode,
        line::CLASSES,
    },
};

/// A position that the search would ask the net about.
#[derive(Clone, Copy)]
pub struct Inputs {
    stones: [CellSet; 2],
    moves: CellSet,
    facts: [u8; FACTS],
    recent: [Cell; 2],
    case: u8,
    mover: Color,
    /// The search finds this out for itself, and has no use for the value.
    pub wins_by_fours: bool,
}

/// An empty point as the net sees it.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Which of the [`REGIONS`] it is in.
    pub region: usize,
    /// The classes of its four lines, each to the mover and to the opponent.
    pub classes: [[u16; 2]; 4],
}

impl Inputs {
    /// The position before each move of a game. There is none where threats settle it.
    pub fn along(game: &Game) -> Vec<Option<Self>> {
        let mut board = Board::new(game.start());
        let mut stones = stones_of(game.start());
        let positions = game.moves().iter().map(|&point| {
            let inputs = Self::of(&mut board, stones);
            stones[board.turn() as usize].insert(point.into());
            board.play(point.into());
            inputs
        });
        positions.collect()
    }

    pub(super) fn of(board: &mut Board, stones: [CellSet; 2]) -> Option<Self> {
        Some(Self {
            wins_by_fours: wins_by_fours(board)?,
            stones,
            moves: board.defences().unwrap_or_else(|| board.candidates()),
            facts: facts(board),
            recent: board.recent(),
            case: case(board) as u8,
            mover: board.turn(),
        })
    }

    /// Which of the [`CASES`] it is.
    pub fn case(&self) -> usize {
        self.case.into()
    }

    /// What the head is told besides the sums, over [`FACT_UNIT`].
    pub const fn facts(&self) -> [u8; FACTS] {
        self.facts
    }

    /// The mover's stones, and the opponent's.
    pub fn stones(&self) -> [impl Iterator<Item = Point>; 2] {
        [self.mover, !self.mover]
            .map(|it| self.stones[it as usize].into_iter().filter_map(Cell::point))
    }

    /// The latest move, and the one before it.
    pub fn recent(&self) -> [Option<Point>; 2] {
        self.recent.map(Cell::point)
    }

    /// The moves that the search would consider.
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.moves.into_iter().filter_map(Cell::point)
    }

    /// For each of the moves, its class of offset from the latest move and from the one before.
    pub fn offsets(&self) -> impl Iterator<Item = [usize; 2]> {
        static CLASS: LazyLock<[u8; DISPLACEMENTS]> =
            LazyLock::new(|| from_fn(|it| offset_class(it) as u8));
        let class = &*CLASS;
        let classes = |cell| {
            self.recent
                .map(|from| class[displacement(cell, from)].into())
        };
        self.moves.into_iter().map(classes)
    }

    /// Replaces `spots` with the moves, and then the other empty points that see a stone. They
    /// take too much room to keep for every position.
    pub fn find_spots(&self, spots: &mut Vec<Spot>) {
        static CLASS: LazyLock<[Vec<[u16; 2]>; 2]> = LazyLock::new(|| COLORS.map(line_classes));
        let classes = &CLASS[self.mover as usize];
        let (mut lines, mut in_sight) = (LineCodes::EMPTY, CellSet::EMPTY);
        for (stones, color) in self.stones.into_iter().zip(COLORS) {
            for stone in stones {
                lines.add(stone, color);
                (0..4).for_each(|direction| in_sight |= stone.line(direction));
            }
        }
        spots.clear();
        for cells in [
            self.moves,
            in_sight - self.stones[0] - self.stones[1] - self.moves,
        ] {
            cells.for_each(|cell| {
                spots.push(Spot {
                    region: region(cell),
                    classes: lines.0[cell.index()].map(|line| classes[usize::from(line)]),
                });
            });
        }
    }
}

pub(super) fn stones_of(position: &Position) -> [CellSet; 2] {
    COLORS.map(|it| position.board().stones(it).map(Cell::from).collect())
}

/// Each line's class to `mover`, and to the opponent.
pub fn line_classes(mover: Color) -> Vec<[u16; 2]> {
    let both = |line| [mover, !mover].map(|viewer| class(line, viewer) as u16);
    (0..LINES).map(both).collect()
}

/// The class of each point's offset from an earlier move.
pub fn offset_classes(from: Option<Point>) -> Vec<usize> {
    let from = from.map_or(Cell::NONE, Cell::from);
    let class = |cell| offset_class(displacement(cell, from));
    CellSet::BOARD.into_iter().map(class).collect()
}

/// What the engine makes of a position with `net`: its value and unrest, and each of `moves`, in
/// log-odds. The trainer's tests hold its own arithmetic to this.
pub fn assess(net: &Net, game: &Game, moves: &[Point]) -> ([f32; 2], Vec<f32>) {
    let board = Board::of_game(game);
    let mut tracker = Tracker::new(net.clone(), &board);
    let estimate = tracker.evaluate(&board);
    let mut scores = Vec::new();
    for &point in moves {
        tracker.score_moves(&board, Cell::from(point).into(), &mut scores);
    }
    let scores = (scores.iter()).map(|it| it.promise() as f32 / POLICY_PER_NAT as f32);
    let outputs = [estimate.score, estimate.unrest];
    (
        outputs.map(|it| it as f32 / SCORE_PER_LOGIT as f32),
        scores.collect(),
    )
}

/// What each class of line has in common with others: for the viewer and for the opponent, the
/// shape that a stone would make, and that side's stones and room. Each is below 1,024. A line with
/// no stone has none, and its units must not be above 0.
pub fn class_aspects() -> Vec<Option<[[usize; 2]; 2]>> {
    let mut aspects = vec![None; CLASSES];
    for line in (0..LINES).filter(|&line| !is_bare(line)) {
        aspects[class(line, Color::Black)] = Some(COLORS.map(|color| {
            let [a, b] = halves(line).map(|half| {
                let room = half.iter().take_while(|&&stone| stone != Some(!color));
                let room: Vec<_> = room.collect();
                room.iter()
                    .rev()
                    .fold(1, |bits, stone| bits << 1 | u16::from(stone.is_some()))
            });
            let shape = ShapeTable::get(Overline::Wins).shape(Neighbours(a << 6 | b));
            [shape as usize, usize::from(a.max(b) << 5 | a.min(b))]
        }));
    }
    aspects
}
