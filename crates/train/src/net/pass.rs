//! One position through the net, and the loss's slopes back. It mirrors the engine's `net` module.

use bytemuck::{Zeroable, zeroed_box};
use gomoku_engine::fitting::net::{
    CHANNELS, DEEPER, HIDDEN, INPUTS, Inputs, LOCAL, LOCAL_CAP, REGIONS, Spot, UNIT, UNITS,
    WINDOWS, regions_of,
};
use gomoku_rules::POINTS;

use super::{
    arithmetic::Arithmetic,
    weights::{BOTH, Gradient, Head, Weights},
};
use crate::{loss::Loss, samples::Target};

/// How much the choice of move and the unrest count beside the value.
pub const MOVE_WEIGHT: f32 = 0.06;
const UNREST_WEIGHT: f32 = 0.02;
/// In log-odds. A search that goes further than this has said all that there is to say.
const MOST_SURPRISE: f32 = 3.0;
const CAP: f32 = i8::MAX as f32 / UNIT as f32;
/// Where the engine's sum of the windows' squares saturates.
const SQUARES_CAP: f32 = 64.0;
/// The engine reads sums over larger denominators, which scales them by these.
const BOARD_SCALE: f32 = 0.125;
const QUARTER: f32 = 0.25;

/// The mover's units and the opponent's.
type Cell = [f32; 2 * UNITS];

/// Every layer's outputs for the latest position.
#[derive(Zeroable)]
#[repr(C, align(64))]
struct Outputs {
    cells: [Cell; POINTS],
    move_weights: [Cell; REGIONS],
    window_sums: [[f32; BOTH]; WINDOWS],
    windows: [[f32; LOCAL]; WINDOWS],
    surroundings: [[f32; LOCAL]; REGIONS],
    inputs: [f32; INPUTS],
    layers: [f32; HIDDEN + DEEPER],
    scaled_hidden: [f32; HIDDEN],
}

pub struct Pass {
    spots: Vec<Spot>,
    outputs: Box<Outputs>,
    offsets: Vec<[usize; 2]>,
    has_moves: [bool; REGIONS],
    /// The value and the unrest. Judging turns these, and the scores, into their slopes.
    pub estimate: [f32; 2],
    pub scores: Vec<f32>,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            spots: Vec::new(),
            outputs: zeroed_box(),
            offsets: Vec::new(),
            has_moves: [false; REGIONS],
            estimate: [0.0; 2],
            scores: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, v: impl Arithmetic, weights: &Weights, position: &Inputs) {
        let regions = self.sum_regions(v, weights, position);
        let (head, out) = (&weights.heads[position.case()], &mut *self.outputs);
        (out.inputs, out.surroundings) = Zeroable::zeroed();
        for region in &regions {
            v.add_scaled(&mut out.inputs[..BOTH], BOARD_SCALE, region);
        }
        for window in 0..WINDOWS {
            let mut sums = [0.0; BOTH];
            for region in regions_of(window) {
                v.add_scaled(&mut sums, QUARTER, &regions[region]);
            }
            let mut outputs = head.window.forward(v, &sums);
            for (output, input) in outputs.iter_mut().zip(&mut out.inputs[BOTH..]) {
                *output = output.clamp(0.0, LOCAL_CAP.into());
                *input = (*input + QUARTER * *output * *output).min(SQUARES_CAP);
            }
            for region in regions_of(window) {
                v.add_scaled(&mut out.surroundings[region], QUARTER, &outputs);
            }
            (out.window_sums[window], out.windows[window]) = (sums, outputs);
        }
        out.inputs[BOTH + LOCAL..].copy_from_slice(&position.facts());
        let hidden = head.hidden.forward(v, &out.inputs).map(|sum| sum.max(0.0));
        let deeper = head.deeper.forward(v, &hidden).map(|sum| sum.max(0.0));
        out.layers[..HIDDEN].copy_from_slice(&hidden);
        out.layers[HIDDEN..].copy_from_slice(&deeper);
        out.scaled_hidden = hidden.map(|output| QUARTER * output);
        self.estimate = [
            v.dot(&out.layers, &head.outputs[0]),
            v.dot(&out.layers, &head.outputs[1]),
        ];
        self.score_moves(v, head, position);
    }

    /// Counts the loss, and turns the outputs into their slopes.
    #[inline(always)]
    pub fn judge(&mut self, position: &Inputs, target: Target, loss: &mut Loss) {
        match position
            .moves()
            .position(|point| Some(point) == target.best)
        {
            Some(best) => loss.of_moves(&mut self.scores, best),
            None => self.scores.clear(),
        }
        let [value, unrest] = std::mem::take(&mut self.estimate);
        if !position.wins_by_fours {
            let clipped = |logit: f32| logit.clamp(-2.0 * MOST_SURPRISE, 2.0 * MOST_SURPRISE);
            let surprise = (clipped(target.searched) - clipped(value))
                .abs()
                .min(MOST_SURPRISE);
            self.estimate = [
                loss.of_value(value, target.chance),
                UNREST_WEIGHT * (unrest - surprise),
            ];
        }
    }

    /// Adds the slopes of the position just judged to `gradient`.
    #[inline(always)]
    pub fn backward(
        &self,
        v: impl Arithmetic,
        weights: &Weights,
        case: usize,
        gradient: &mut Gradient,
    ) {
        let (head, slopes, out) = (
            &weights.heads[case],
            &mut gradient.heads[case],
            &*self.outputs,
        );
        let mut at_move_weights: [Cell; REGIONS] = Zeroable::zeroed();
        for (index, (slope, classes)) in self.scores.iter().zip(&self.offsets).enumerate() {
            let (slope, region) = (MOVE_WEIGHT * slope, self.spots[index].region);
            v.add_scaled(&mut at_move_weights[region], slope, &out.cells[index]);
            for (offsets, &class) in slopes.offsets.iter_mut().zip(classes) {
                offsets[class] += slope;
            }
        }
        let (mut at_overall, mut at_surroundings) = ([0.0; 2 * UNITS], [[0.0; LOCAL]; REGIONS]);
        for region in (0..REGIONS).filter(|&region| self.has_moves[region]) {
            v.add_to(&mut at_overall, &at_move_weights[region]);
            let inputs = (
                &out.surroundings[region][..],
                &mut at_surroundings[region][..],
            );
            let at_outputs = pooled(v, &at_move_weights[region]);
            head.local_moves
                .backward(v, inputs, at_outputs, &mut slopes.local_moves);
        }
        let (mut by_moves, mut at_layers) = ([0.0; HIDDEN], [0.0; HIDDEN + DEEPER]);
        head.moves.backward(
            v,
            (&out.scaled_hidden, &mut by_moves),
            at_overall,
            &mut slopes.moves,
        );
        v.add_scaled(&mut at_layers, QUARTER, &by_moves);
        for (index, slope) in self.estimate.into_iter().enumerate() {
            v.add_scaled(&mut slopes.outputs[index], slope, &out.layers);
            v.add_scaled(&mut at_layers, slope, &head.outputs[index]);
        }
        let mut at_hidden: [f32; HIDDEN] = std::array::from_fn(|index| at_layers[index]);
        let mut at_deeper: [f32; DEEPER] = std::array::from_fn(|index| at_layers[HIDDEN + index]);
        v.gate(&mut at_deeper, &out.layers[HIDDEN..], f32::MAX);
        head.deeper.backward(
            v,
            (&out.layers, &mut at_hidden),
            at_deeper,
            &mut slopes.deeper,
        );
        v.gate(&mut at_hidden, &out.layers, f32::MAX);
        let mut at_inputs = [0.0; INPUTS];
        head.hidden.backward(
            v,
            (&out.inputs, &mut at_inputs),
            at_hidden,
            &mut slopes.hidden,
        );
        v.gate(
            &mut at_inputs[BOTH..][..LOCAL],
            &out.inputs[BOTH..][..LOCAL],
            SQUARES_CAP,
        );

        let mut at_regions: [[f32; BOTH]; REGIONS] =
            [std::array::from_fn(|index| BOARD_SCALE * at_inputs[index]); REGIONS];
        for (window, (sums, outputs)) in out.window_sums.iter().zip(&out.windows).enumerate() {
            let mut at_outputs =
                std::array::from_fn(|it| 2.0 * QUARTER * outputs[it] * at_inputs[BOTH + it]);
            for region in regions_of(window) {
                v.add_scaled(&mut at_outputs, QUARTER, &at_surroundings[region]);
            }
            v.gate(&mut at_outputs, outputs, LOCAL_CAP.into());
            let mut at_sums = [0.0; BOTH];
            head.window
                .backward(v, (sums, &mut at_sums), at_outputs, &mut slopes.window);
            for region in regions_of(window) {
                v.add_scaled(&mut at_regions[region], QUARTER, &at_sums);
            }
        }
        self.back_to_lines(v, &at_regions, gradient);
    }

    #[inline(always)]
    fn sum_regions(
        &mut self,
        v: impl Arithmetic,
        weights: &Weights,
        position: &Inputs,
    ) -> [[f32; BOTH]; REGIONS] {
        position.find_spots(&mut self.spots);
        let mut regions = [[0.0; BOTH]; REGIONS];
        for (spot, cell) in self.spots.iter().zip(&mut self.outputs.cells) {
            for (side, units) in cell.as_chunks_mut::<UNITS>().0.iter_mut().enumerate() {
                let line =
                    |direction: usize| &weights.classes[usize::from(spot.classes[direction][side])];
                let (a, b, c, d) = (line(0), line(1), line(2), line(3));
                let mut sums = [0; UNITS];
                for (unit, sum) in sums.iter_mut().enumerate() {
                    *sum = (a[unit].saturating_add(b[unit]))
                        .saturating_add(c[unit].saturating_add(d[unit]))
                        .max(0);
                }
                for (unit, sum) in units.iter_mut().zip(sums) {
                    *unit = f32::from(sum) / f32::from(UNIT);
                }
            }
            v.add_to(&mut regions[spot.region], &pooled(v, cell));
        }
        regions
    }

    #[inline(always)]
    fn score_moves(&mut self, v: impl Arithmetic, head: &Head, position: &Inputs) {
        let out = &mut *self.outputs;
        let overall = head.moves.forward(v, &out.scaled_hidden);
        let [latest, previous] = &head.offsets;
        self.offsets.clear();
        self.offsets.extend(position.offsets());
        self.scores.clear();
        self.has_moves = [false; REGIONS];
        for ((spot, cell), offsets) in self.spots.iter().zip(&out.cells).zip(&self.offsets) {
            let weights = &mut out.move_weights[spot.region];
            if !std::mem::replace(&mut self.has_moves[spot.region], true) {
                *weights = spread(&head.local_moves.forward(v, &out.surroundings[spot.region]));
                v.add_to(weights, &overall);
            }
            self.scores
                .push(v.dot(cell, weights) + latest[offsets[0]] + previous[offsets[1]]);
        }
    }

    #[inline(always)]
    fn back_to_lines(
        &self,
        v: impl Arithmetic,
        at_regions: &[[f32; BOTH]; REGIONS],
        gradient: &mut Gradient,
    ) {
        for (index, (spot, cell)) in self.spots.iter().zip(&self.outputs.cells).enumerate() {
            let mut at_cell = spread(&at_regions[spot.region]);
            if let Some(slope) = self.scores.get(index) {
                v.add_scaled(
                    &mut at_cell,
                    MOVE_WEIGHT * slope,
                    &self.outputs.move_weights[spot.region],
                );
            }
            v.gate(&mut at_cell, cell, CAP);
            for classes in spot.classes {
                for (at_units, class) in at_cell.as_chunks::<UNITS>().0.iter().zip(classes) {
                    v.add_to(&mut gradient.classes[usize::from(class)], at_units);
                }
            }
        }
    }
}

/// Each side's channels: its even units and its odd ones, summed.
#[inline(always)]
fn pooled(v: impl Arithmetic, cell: &Cell) -> [f32; BOTH] {
    let [[mut own, own_odd], [mut other, other_odd]]: [[[f32; CHANNELS]; 2]; 2] =
        bytemuck::cast(*cell);
    v.add_to(&mut own, &own_odd);
    v.add_to(&mut other, &other_odd);
    bytemuck::cast([own, other])
}

/// Each channel's number, for both of its units.
#[inline(always)]
fn spread(channels: &[f32; BOTH]) -> Cell {
    let [own, other]: [[f32; CHANNELS]; 2] = bytemuck::cast(*channels);
    bytemuck::cast([own, own, other, other])
}
