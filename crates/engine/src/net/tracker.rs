//! Keeps the net's sums current along the search's line. Moves are only noted as they are played,
//! and worked in when a position is evaluated, which many never are.

use gomoku_rules::Color;

use super::{
    dimensions::{Channels, REGIONS},
    facts::{case, facts, region},
    file::Net,
    layers::{MoveWeights, Thoughts},
    stones::Stones,
};
use crate::{
    board::{Board, Cell, CellSet, bits},
    offset::displacement,
    score::{Estimate, Scored},
    vectors::{Processor, Vectors, dispatch},
};

/// What the net knows of one position of the line.
#[derive(Clone, Default)]
struct Frame {
    /// The units of each region's empty cells, summed.
    regions: [Channels; REGIONS],
    thoughts: Thoughts,
    is_evaluated: bool,
}

pub struct Tracker {
    net: Net,
    processor: Processor,
    stones: Stones,
    moves: Vec<(Cell, Color)>,
    /// How many of the moves are in `stones`.
    worked_in: usize,
    /// One for the start, and one for each move that has been worked in. Any more are spare.
    frames: Vec<Frame>,
    move_weights: Box<[MoveWeights; REGIONS]>,
}

impl Tracker {
    pub fn new(net: Net, board: &Board) -> Self {
        Self::on(Processor::new(), net, board)
    }

    pub(super) fn on(processor: Processor, net: Net, board: &Board) -> Self {
        let stones = Stones::of(board);
        let regions =
            dispatch!(processor, v => stones.sum_regions(v, &net.0.lines, board.empty_cells()));
        Self {
            net,
            processor,
            stones,
            moves: Vec::new(),
            worked_in: 0,
            frames: vec![Frame {
                regions,
                ..Frame::default()
            }],
            move_weights: Box::default(),
        }
    }

    /// Takes note of the move that has just been made on `board`.
    pub fn play(&mut self, board: &Board) {
        self.moves.push((board.recent()[0], !board.turn()));
    }

    pub fn undo(&mut self) {
        if let Some((cell, color)) = self.moves.pop()
            && self.worked_in > self.moves.len()
        {
            self.worked_in -= 1;
            self.stones.remove(cell, color);
        }
    }

    /// What the net makes of `board`, which has had the same moves.
    pub fn evaluate(&mut self, board: &Board) -> Estimate {
        let (net, ply) = (&*self.net.0, self.moves.len());
        if self.frames.len() <= ply {
            self.frames.resize(ply + 1, Frame::default());
        }
        dispatch!(self.processor, v => {
            for index in self.worked_in..ply {
                let (done, rest) = self.frames.split_at_mut(index + 1);
                let frame = &mut rest[0];
                (frame.regions, frame.is_evaluated) = (done[index].regions, false);
                self.stones.place(v, &net.lines, self.moves[index], &mut frame.regions);
            }
            let frame = &mut self.frames[ply];
            (self.worked_in, frame.is_evaluated) = (ply, true);
            let (head, mover) = (&net.heads[case(board)], board.turn() as usize);
            head.think(v, &frame.regions, mover, facts(board), &mut frame.thoughts)
        })
    }

    /// Adds each of `cells` to `scored`.
    pub fn score_moves(&mut self, board: &Board, cells: CellSet, scored: &mut Vec<Scored>) {
        let (ply, first) = (self.moves.len(), scored.len());
        if self.worked_in < ply || !self.frames[ply].is_evaluated {
            self.evaluate(board);
        }
        let mut regions = 0;
        cells.for_each(|cell| {
            scored.push(Scored::new(cell, 0));
            regions |= 1 << region(cell);
        });
        dispatch!(self.processor, v => {
            let (head, thoughts) = (&self.net.0.heads[case(board)], &self.frames[ply].thoughts);
            let (overall, weights) = (head.move_weights(v, thoughts), &mut *self.move_weights);
            for region in bits(regions).map(|region| region as usize) {
                let [a, b, c, d] = head.localized(v, overall, thoughts, region);
                weights[region] = if board.turn() == Color::Black { [a, b, c, d] } else { [c, d, a, b] };
            }
            let ([near, far], [latest, previous]) = (&head.offsets, board.recent());
            let (stones, lines) = (&self.stones, &*self.net.0.lines);
            for scored in &mut scored[first..] {
                let cell = scored.cell();
                let [black, white] = stones.units(v, lines, cell);
                let ([a, b], [c, d]) = (v.evens_and_odds(black), v.evens_and_odds(white));
                let score = v.dot(&[a, b, c, d], &weights[region(cell)]) >> 10;
                let nearness = near[displacement(cell, latest)] + far[displacement(cell, previous)];
                *scored = scored.plus(score + i32::from(nearness));
            }
        });
    }
}
