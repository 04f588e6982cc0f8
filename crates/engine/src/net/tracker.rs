//! Keeps the net's sums current along the search's line. Moves are only noted as they are played,
//! and worked in when a position is evaluated, which many never are.

use gomoku_rules::Color;

use super::{
    dimensions::{CHANNEL_CAP, CHANNELS, REGIONS, Views},
    facts::{case, facts, region},
    file::{Net, Parameters},
    layers::{Both, Hidden},
    line::{LineCodes, lines_through},
    vectors::{Processor, Vectors, dispatch},
};
use crate::{
    board::{Board, Cell, CellSet},
    evaluation::evaluate,
    policy::Policy,
    score::{MAX_EVALUATION, Score},
};

/// The channels of a cell that holds a stone.
const NOTHING: Both = [[0; CHANNELS]; 2];

/// What the net knows of one position of the line.
#[derive(Clone)]
struct Frame {
    /// The clipped channels of each region's empty cells, summed.
    regions: [Views; REGIONS],
    hidden: Option<Hidden>,
}

/// The stones that have been worked in.
struct Stones {
    lines: LineCodes,
    is_empty: [bool; 256],
}

pub struct Tracker {
    net: Net,
    processor: Processor,
    stones: Stones,
    moves: Vec<(Cell, Color)>,
    /// One for the start, and one for each move that has been worked in.
    frames: Vec<Frame>,
}

impl Tracker {
    pub fn new(net: Net, board: &Board) -> Self {
        Self::on(Processor::new(), net, board)
    }

    pub(super) fn on(processor: Processor, net: Net, board: &Board) -> Self {
        let mut stones = Stones {
            lines: LineCodes::EMPTY,
            is_empty: [false; 256],
        };
        for cell in CellSet::BOARD {
            match board.lines().stone(cell) {
                Some(color) => stones.lines.add(cell, color),
                None => stones.is_empty[cell.index()] = true,
            }
        }
        let regions = dispatch!(processor, v => stones.sum_regions(v, &net.0, board.empty_cells()));
        Self {
            net,
            processor,
            stones,
            moves: Vec::new(),
            frames: vec![Frame {
                regions,
                hidden: None,
            }],
        }
    }

    pub fn play(&mut self, cell: Cell, color: Color) {
        self.moves.push((cell, color));
    }

    pub fn undo(&mut self) {
        if let Some((cell, color)) = self.moves.pop()
            && self.frames.len() > self.moves.len() + 1
        {
            self.frames.truncate(self.moves.len() + 1);
            self.stones.lines.remove(cell, color);
            self.stones.is_empty[cell.index()] = true;
        }
    }

    /// The score of `board`, which has had the same moves, given its fitted evaluation.
    pub fn evaluate(&mut self, board: &Board, fitted: Score) -> Score {
        let score = dispatch!(self.processor, v => {
            let hidden = self.catch_up(v, board, fitted);
            self.net.0.head.score(v, &hidden, case(board), fitted)
        });
        score.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Reports each of `cells` with its score, in the units of `fitted`.
    pub fn score_moves(
        &mut self,
        board: &Board,
        cells: CellSet,
        fitted: &Policy,
        mut report: impl FnMut(Cell, i32),
    ) {
        let frame = self.frames.get(self.moves.len());
        let Some(hidden) = frame.and_then(|frame| frame.hidden) else {
            self.evaluate(board, evaluate(board));
            return self.score_moves(board, cells, fitted, report);
        };
        let (net, mover) = (&*self.net.0, board.turn() as usize);
        dispatch!(self.processor, v => {
            let mut weights = net.head.move_weights(v, &hidden, case(board));
            weights.swap(0, mover);
            for cell in cells {
                let channels = clipped(v, self.stones.sums(v, net, cell));
                report(cell, net.head.move_score(v, &channels, &weights, fitted.score(cell)));
            }
        });
    }

    #[inline(always)]
    fn catch_up(&mut self, v: impl Vectors, board: &Board, fitted: Score) -> Hidden {
        let net = &*self.net.0;
        for index in self.frames.len() - 1..self.moves.len() {
            self.frames.extend_from_within(index..);
            let (cell, color) = self.moves[index];
            self.stones
                .place(v, net, cell, color, &mut self.frames[index + 1].regions);
        }
        let frame = &mut self.frames[self.moves.len()];
        let (mover, facts) = (board.turn() as usize, facts(board, fitted));
        *frame.hidden.insert(
            net.head
                .hidden(v, &frame.regions, mover, case(board), &facts),
        )
    }
}

impl Stones {
    #[inline(always)]
    fn sum_regions(&self, v: impl Vectors, net: &Parameters, empty: CellSet) -> [Views; REGIONS] {
        let mut regions = [Views::default(); REGIONS];
        for cell in empty {
            replace(
                v,
                &mut regions[region(cell)],
                NOTHING,
                self.sums(v, net, cell),
            );
        }
        regions
    }

    #[inline(always)]
    fn place(
        &mut self,
        v: impl Vectors,
        net: &Parameters,
        stone: Cell,
        color: Color,
        regions: &mut [Views; REGIONS],
    ) {
        replace(
            v,
            &mut regions[region(stone)],
            self.sums(v, net, stone),
            NOTHING,
        );
        self.is_empty[stone.index()] = false;
        // Gathering the empty cells first spares the loop below a branch that is hard to predict.
        let (mut empty, mut count) = (*lines_through(stone), 0);
        for line in lines_through(stone) {
            *self.lines.code(line) += line.weight << color as u16;
            empty[count % empty.len()] = *line;
            count += usize::from(self.is_empty[line.cell.index()]);
        }
        for line in &empty[..count] {
            let code = *self.lines.code(line);
            let [now, before] =
                [code, code - (line.weight << color as u16)].map(|code| net.line(code));
            let new = self.sums(v, net, line.cell);
            let mut old = new;
            for (side, sum) in old.iter_mut().enumerate() {
                *sum = v.add(v.sub(*sum, now.0[side]), before.0[side]);
            }
            replace(v, &mut regions[region(line.cell)], old, new);
        }
    }

    /// A cell's channels for Black and for White, before they are clipped.
    #[inline(always)]
    fn sums(&self, v: impl Vectors, net: &Parameters, cell: Cell) -> Both {
        let mut sums = NOTHING;
        for &line in &self.lines.0[cell.index()] {
            for (sum, view) in sums.iter_mut().zip(&net.line(line).0) {
                *sum = v.add(*sum, *view);
            }
        }
        sums
    }
}

impl Parameters {
    #[inline(always)]
    fn line(&self, line: u16) -> &Views {
        &self.lines[usize::from(line) % self.lines.len()]
    }
}

#[inline(always)]
fn clipped(v: impl Vectors, sums: Both) -> Both {
    [v.clip(sums[0], CHANNEL_CAP), v.clip(sums[1], CHANNEL_CAP)]
}

/// Exchanges one cell's part in its region's sums.
#[inline(always)]
fn replace(v: impl Vectors, region: &mut Views, old: Both, new: Both) {
    let (old, new) = (clipped(v, old), clipped(v, new));
    for (side, sums) in region.0.iter_mut().enumerate() {
        *sums = v.add(*sums, v.sub(new[side], old[side]));
    }
}
