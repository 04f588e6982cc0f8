//! Keeps the net's sums current along the search's line. Moves are only noted as they are played,
//! and worked in when a position is evaluated, which many never are.

use gomoku_rules::Color;

use super::{
    CHANNEL_CAP, Net, Parameters, REGIONS, Views,
    facts::{case, facts, region},
    layers::Hidden,
    line::{Sightlines, witnesses},
    vectors::{Path, Vectors, on_path},
};
use crate::{
    board::{Board, Cell, CellSet},
    evaluation::evaluate,
    policy::Policy,
    score::{MAX_EVALUATION, Score},
};

/// What the net knows of one position of the line.
#[derive(Clone)]
struct Frame {
    /// The clipped channels of each region's empty cells, summed.
    regions: [Views; REGIONS],
    hidden: Option<Hidden>,
}

/// The stones that have been worked in.
struct Sight {
    lines: Sightlines,
    is_empty: [bool; 256],
}

pub struct Tracker {
    net: Net,
    path: Path,
    sight: Sight,
    moves: Vec<(Cell, Color)>,
    /// One for the start, and one for each move that has been worked in.
    frames: Vec<Frame>,
}

impl Tracker {
    pub fn new(net: Net, board: &Board) -> Self {
        Self::on(Path::best(), net, board)
    }

    pub(super) fn on(path: Path, net: Net, board: &Board) -> Self {
        let mut sight = Sight {
            lines: Sightlines::EMPTY,
            is_empty: [false; 256],
        };
        for cell in CellSet::BOARD {
            match board.lines().stone(cell) {
                Some(color) => sight.lines.add(cell, color),
                None => sight.is_empty[cell.index()] = true,
            }
        }
        let regions = on_path!(path, v => sight.survey(v, &net.0, board.empty_cells()));
        Self {
            net,
            path,
            sight,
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
            self.sight.lines.remove(cell, color);
            self.sight.is_empty[cell.index()] = true;
        }
    }

    /// The score of `board`, which has had the same moves, given its fitted evaluation.
    pub fn evaluate(&mut self, board: &Board, fitted: Score) -> Score {
        let score = on_path!(self.path, v => {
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
        on_path!(self.path, v => {
            let mut weights = net.head.move_weights(v, &hidden, case(board));
            weights.swap(0, mover);
            for cell in cells {
                let channels = clipped(v, self.sight.sums(v, net, cell));
                report(cell, net.head.move_score(v, channels, &weights, fitted.score(cell)));
            }
        });
    }

    #[inline(always)]
    fn catch_up<V: Vectors>(&mut self, v: V, board: &Board, fitted: Score) -> Hidden {
        let net = &*self.net.0;
        for index in self.frames.len() - 1..self.moves.len() {
            self.frames.extend_from_within(index..);
            let (cell, color) = self.moves[index];
            self.sight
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

impl Sight {
    #[inline(always)]
    fn survey<V: Vectors>(&self, v: V, net: &Parameters, empty: CellSet) -> [Views; REGIONS] {
        let mut regions = [Views::default(); REGIONS];
        for cell in empty {
            let nothing = [v.repeat([0; 2]); 2];
            replace(
                v,
                &mut regions[region(cell)],
                nothing,
                self.sums(v, net, cell),
            );
        }
        regions
    }

    #[inline(always)]
    fn place<V: Vectors>(
        &mut self,
        v: V,
        net: &Parameters,
        stone: Cell,
        color: Color,
        regions: &mut [Views; REGIONS],
    ) {
        let nothing = [v.repeat([0; 2]); 2];
        replace(
            v,
            &mut regions[region(stone)],
            self.sums(v, net, stone),
            nothing,
        );
        self.is_empty[stone.index()] = false;
        // Gathering the empty cells first spares the loop below a branch that is hard to predict.
        let (mut empty, mut count) = (*witnesses(stone), 0);
        for witness in witnesses(stone) {
            *self.lines.line(witness) += witness.weight << color as u16;
            empty[count % empty.len()] = *witness;
            count += usize::from(self.is_empty[witness.cell.index()]);
        }
        for witness in &empty[..count] {
            let line = *self.lines.line(witness);
            let [now, before] =
                [line, line - (witness.weight << color as u16)].map(|line| net.line(line));
            let new = self.sums(v, net, witness.cell);
            let mut old = new;
            for (side, sum) in old.iter_mut().enumerate() {
                *sum = v.add(v.sub(*sum, v.load(&now.0[side])), v.load(&before.0[side]));
            }
            replace(v, &mut regions[region(witness.cell)], old, new);
        }
    }

    /// A cell's channels for Black and for White, before they are clipped.
    #[inline(always)]
    fn sums<V: Vectors>(&self, v: V, net: &Parameters, cell: Cell) -> [V::Shorts; 2] {
        let mut sums = [v.repeat([0; 2]); 2];
        for &line in &self.lines.0[cell.index()] {
            for (sum, view) in sums.iter_mut().zip(&net.line(line).0) {
                *sum = v.add(*sum, v.load(view));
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
fn clipped<V: Vectors>(v: V, sums: [V::Shorts; 2]) -> [V::Shorts; 2] {
    [v.clip(sums[0], CHANNEL_CAP), v.clip(sums[1], CHANNEL_CAP)]
}

/// Exchanges one cell's part in its region's sums.
#[inline(always)]
fn replace<V: Vectors>(v: V, region: &mut Views, old: [V::Shorts; 2], new: [V::Shorts; 2]) {
    let (old, new) = (clipped(v, old), clipped(v, new));
    for (side, sums) in region.0.iter_mut().enumerate() {
        *sums = v.store(v.add(v.load(sums), v.sub(new[side], old[side])));
    }
}
