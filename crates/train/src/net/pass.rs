//! One position through the net, and the loss's slopes back. It mirrors the engine's `net` module.

use gomoku_engine::fitting::net::{
    CHANNEL_CAP, CHANNEL_UNIT, CHANNELS, HIDDEN, INPUTS, Inputs, LOCAL, REGIONS, Spot, windows,
};
use gomoku_rules::POINTS;

use super::{
    arithmetic::{add_scaled, dense, dense_backward, dot, gated},
    model::{BOTH, Weights},
};
use crate::{loss::Loss, samples::Target};

/// How much the choice of move counts beside the value.
pub const MOVE_WEIGHT: f32 = 0.1;
const CAP: f32 = CHANNEL_CAP as f32 / CHANNEL_UNIT as f32;
/// The engine reads sums over larger denominators, which scales them by these.
const BOARD_SCALE: f32 = 0.125;
const WINDOW_SCALE: f32 = 0.25;
const LOCAL_SCALE: f32 = 0.25;
const MOVES_SCALE: f32 = 0.25;

type Both = [f32; BOTH];

/// Every layer's outputs for the latest position.
pub struct Pass {
    spots: Vec<Spot>,
    cells: [Both; POINTS],
    /// Each window's sums and outputs.
    windows: [(Both, [f32; LOCAL]); 16],
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    move_weights: Both,
    pub value: Option<f32>,
    pub scores: Vec<f32>,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            spots: Vec::new(),
            cells: [[0.0; BOTH]; POINTS],
            windows: Default::default(),
            inputs: [0.0; INPUTS],
            hidden: [0.0; HIDDEN],
            move_weights: [0.0; BOTH],
            value: None,
            scores: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, Weights { classes, head }: &Weights, position: &Inputs) {
        position.find_spots(&mut self.spots);
        let mut regions = [[0.0; BOTH]; REGIONS];
        for spot in &self.spots {
            let cell = &mut self.cells[spot.index];
            for (channels, lines) in cell.as_chunks_mut().0.iter_mut().zip(spot.classes) {
                let mut sums = [0.0; CHANNELS];
                for class in lines {
                    add_scaled(&mut sums, 1.0, &classes[usize::from(class)]);
                }
                *channels = sums;
            }
            cell.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, CAP));
            add_scaled(&mut regions[spot.region], 1.0, cell);
        }
        let (mut board, mut local) = ([0.0; BOTH], [0.0; LOCAL]);
        for region in &regions {
            add_scaled(&mut board, BOARD_SCALE, region);
        }
        for ((sums, outputs), members) in self.windows.iter_mut().zip(windows()) {
            *sums = [0.0; BOTH];
            for region in members {
                add_scaled(sums, WINDOW_SCALE, &regions[region]);
            }
            *outputs = dense(sums, &head.window, head.window_bias).map(|output| output.max(0.0));
            add_scaled(&mut local, LOCAL_SCALE, outputs);
        }
        self.inputs[..BOTH].copy_from_slice(&board);
        self.inputs[BOTH..][..LOCAL].copy_from_slice(&local);
        self.inputs[BOTH + LOCAL..].copy_from_slice(&position.facts());
        let case = position.case;
        self.hidden = dense(&self.inputs, &head.hidden, head.hidden_bias[case]).map(|x| x.max(0.0));
        self.move_weights = dense(&self.scaled_hidden(), &head.moves, head.moves_bias[case]);

        let correction = dot(&self.hidden, &head.value[case]);
        self.value = position
            .value
            .map(|fitted| head.trust[0] * fitted + correction);
        self.scores.clear();
        for (point, fitted) in position.moves() {
            self.scores
                .push(head.trust[1] * fitted + dot(&self.cells[point.index()], &self.move_weights));
        }
    }

    /// Counts the loss, turns the move scores into their slopes, and returns the value's slope.
    #[inline(always)]
    pub fn judge(&mut self, position: &Inputs, target: Target, loss: &mut Loss) -> f32 {
        match position
            .moves()
            .position(|(point, _)| Some(point) == target.best)
        {
            Some(best) => loss.of_moves(&mut self.scores, best),
            None => self.scores.clear(),
        }
        self.value
            .map_or(0.0, |value| loss.of_value(value, target.chance))
    }

    /// Adds the slopes of the position just judged to `gradient`.
    #[inline(always)]
    pub fn backward(
        &self,
        weights: &Weights,
        position: &Inputs,
        value_slope: f32,
        gradient: &mut Weights,
    ) {
        let (head, slopes, case) = (&weights.head, &mut gradient.head, position.case);
        let (mut at_moves, mut at_points) = ([0.0; BOTH], [0.0; POINTS]);
        for ((point, fitted), slope) in position.moves().zip(&self.scores) {
            let slope = MOVE_WEIGHT * slope;
            at_points[point.index()] = slope;
            slopes.trust[1] += slope * fitted;
            add_scaled(&mut at_moves, slope, &self.cells[point.index()]);
        }
        slopes.trust[0] += value_slope * position.value.unwrap_or(0.0);
        add_scaled(&mut slopes.value[case], value_slope, &self.hidden);

        let by_moves = dense_backward(
            &self.scaled_hidden(),
            &head.moves,
            &at_moves,
            &mut slopes.moves,
            &mut slopes.moves_bias[case],
        );
        let mut at_hidden = [0.0; HIDDEN];
        add_scaled(&mut at_hidden, MOVES_SCALE, &by_moves);
        add_scaled(&mut at_hidden, value_slope, &head.value[case]);
        let at_hidden = gated(at_hidden, &self.hidden, f32::MAX);
        let at_inputs = dense_backward(
            &self.inputs,
            &head.hidden,
            &at_hidden,
            &mut slopes.hidden,
            &mut slopes.hidden_bias[case],
        );

        let at_local = std::array::from_fn(|index| LOCAL_SCALE * at_inputs[BOTH + index]);
        let mut at_regions: [Both; REGIONS] =
            [std::array::from_fn(|index| BOARD_SCALE * at_inputs[index]); REGIONS];
        for ((sums, outputs), members) in self.windows.iter().zip(windows()) {
            let at_outputs = gated(at_local, outputs, f32::MAX);
            let at_sums = dense_backward(
                sums,
                &head.window,
                &at_outputs,
                &mut slopes.window,
                &mut slopes.window_bias,
            );
            for region in members {
                add_scaled(&mut at_regions[region], WINDOW_SCALE, &at_sums);
            }
        }
        for spot in &self.spots {
            let mut at_cell = at_regions[spot.region];
            add_scaled(&mut at_cell, at_points[spot.index], &self.move_weights);
            let at_cell = gated(at_cell, &self.cells[spot.index], CAP);
            for (at_channels, lines) in at_cell.as_chunks().0.iter().zip(spot.classes) {
                for class in lines {
                    add_scaled(&mut gradient.classes[usize::from(class)], 1.0, at_channels);
                }
            }
        }
    }

    #[inline(always)]
    fn scaled_hidden(&self) -> [f32; HIDDEN] {
        self.hidden.map(|output| MOVES_SCALE * output)
    }
}
