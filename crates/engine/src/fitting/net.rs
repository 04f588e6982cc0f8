//! The net's shape and inputs, as the program that trains it needs them.

use std::{array::from_fn, sync::LazyLock};

use gomoku_rules::{Color, Game, Point};

use super::wins_by_fours;
use crate::{
    board::{Board, COLORS, Cell, CellSet, Neighbours, Overline, ShapeTable},
    net::{
        Net, Tracker,
        dimensions::FACT_UNIT,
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
            CASES, CHANNELS, DEEPER, FACTS, HIDDEN, INPUTS, LOCAL, LOCAL_CAP, REGIONS, UNIT, UNITS,
            WEIGHT_UNIT, WINDOWS, regions_of,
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
        let mut stones = COLORS.map(|it| game.start().board().stones(it).map(Cell::from).collect());
        let positions = game.moves().iter().map(|&point| {
            let inputs = Self::of(&mut board, stones);
            stones[board.turn() as usize].insert(point.into());
            board.play(point.into());
            inputs
        });
        positions.collect()
    }

    fn of(board: &mut Board, stones: [CellSet; 2]) -> Option<Self> {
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

    /// What the head is told besides the sums.
    pub fn facts(&self) -> [f32; FACTS] {
        (self.facts).map(|fact| f32::from(fact) / f32::from(FACT_UNIT))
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
        static CLASS: LazyLock<[Vec<[u16; 2]>; 2]> = LazyLock::new(|| {
            let both = |line, mover: Color| [mover, !mover].map(|it| class(line, it) as u16);
            COLORS.map(|mover| (0..LINES).map(|line| both(line, mover)).collect())
        });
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
