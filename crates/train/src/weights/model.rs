//! The weights as sums of shared parameters.
//!
//! Most combinations of shapes are rare. Each weight is therefore the sum of parameters for its
//! single shapes, for their pairs and for the whole, each once for all cases and again for its
//! profile and for being pressed or free, so that a rare case starts from what common ones teach.

use std::collections::HashMap;

use gomoku_engine::fitting::{PROFILES, Subject, Term};

use super::sample::Sample;
use crate::adam::Moments;

/// How far from 0 a parameter is expected to lie, in log-odds, before any game is seen.
const SHARED_SPREAD: f32 = 0.4;
const PRESSURE_SPREAD: f32 = 0.15;
const PROFILE_SPREAD: f32 = 0.04;
/// Each further shape or threat in a parameter's aspect scales its spread by this.
const SPREAD_PER_ITEM: f32 = 0.5;
/// Sets of weights, of which a position's evaluation uses one.
const CASES: usize = 2 * PROFILES;

/// A parameter, with Adam's running means.
#[derive(Default)]
struct Parameter {
    value: f32,
    /// Pulls the value to 0, in proportion.
    decay: f32,
    /// Slows a parameter that counts many times in every position.
    pace: f32,
    slope: f32,
    moments: Moments<1>,
}

pub struct Model {
    terms: Vec<Term>,
    /// For each weight, the parameters that add up to it.
    parts: Vec<Vec<u32>>,
    parameters: Vec<Parameter>,
    /// How often each weight of a cell counts in an average position of its case. Fitting the
    /// departures from that keeps hundreds of parameters from all chasing one overall level.
    means: Vec<f32>,
}

impl Model {
    pub fn new(terms: Vec<Term>, samples: &[Sample]) -> Self {
        let mut numbers = HashMap::new();
        let mut parameters = Vec::new();
        let mut parts = vec![Vec::new(); terms.len()];
        for (term, parts) in terms.iter().zip(&mut parts) {
            let scopes = [
                ((None, None), SHARED_SPREAD),
                ((None, Some(term.pressed)), PRESSURE_SPREAD),
                ((Some(term.profile), None), PROFILE_SPREAD),
            ];
            for (scope, spread) in scopes {
                for aspect in aspects(term.subject) {
                    let spread = spread * SPREAD_PER_ITEM.powi(aspect.len() as i32 - 1);
                    let number = numbers.entry((scope, term.table, aspect));
                    parts.push(*number.or_insert_with(|| {
                        parameters.push(Parameter {
                            decay: 1.0 / (spread * spread * samples.len() as f32),
                            ..Parameter::default()
                        });
                        parameters.len() as u32 - 1
                    }));
                }
            }
        }
        let mut model = Self {
            terms,
            parts,
            parameters,
            means: Vec::new(),
        };
        model.calibrate(samples);
        model
    }

    /// The weights, in log-odds.
    pub fn weights(&self) -> Vec<f32> {
        let value = |&part: &u32| self.parameters[part as usize].value;
        let mut weights: Vec<f32> = self
            .parts
            .iter()
            .map(|parts| parts.iter().map(value).sum())
            .collect();
        let mut usual = [0.0; CASES];
        for ((term, weight), mean) in self.terms.iter().zip(&weights).zip(&self.means) {
            usual[case(term)] += weight * mean;
        }
        for (term, weight) in self.terms.iter().zip(&mut weights) {
            if is_holdings(term) {
                *weight -= usual[case(term)];
            }
        }
        weights
    }

    /// One step of Adam, given the slope of the loss in each weight, summed over `samples`.
    pub fn step(&mut self, gradient: &[f32], samples: usize, rate: f32) {
        let errors = self.sums_over_holdings(gradient);
        let slopes = gradient.iter().zip(&self.terms).zip(&self.means);
        let centred = slopes.map(|((slope, term), mean)| slope - mean * errors[case(term)]);
        self.distribute(&centred.collect::<Vec<_>>(), samples);

        for parameter in &mut self.parameters {
            let slope = parameter.slope + parameter.decay * parameter.value;
            parameter.value -= rate * parameter.pace * parameter.moments.directions(&[slope])[0];
        }
    }

    /// The engine's weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |(weight, term): (f32, &Term)| (weight * term.scale).round() as i16;
        self.weights()
            .into_iter()
            .zip(&self.terms)
            .map(stored)
            .flat_map(i16::to_le_bytes)
            .collect()
    }

    fn calibrate(&mut self, samples: &[Sample]) {
        let mut counts = vec![0.0; self.terms.len()];
        let some = &samples[..samples.len().min(50_000)];
        for (index, count) in some.iter().flat_map(Sample::counts) {
            counts[index] += count;
        }
        let positions = self.sums_over_holdings(&counts);
        let mean = |(count, term): (&f32, &Term)| {
            if is_holdings(term) {
                0.0
            } else {
                count / positions[case(term)].max(1.0)
            }
        };
        self.means = counts.iter().zip(&self.terms).map(mean).collect();
        self.distribute(&counts, some.len());
        for parameter in &mut self.parameters {
            parameter.pace = (1.0 + 4.0 * parameter.slope).powf(-0.7);
        }
    }

    /// Every position has exactly one weight for its holdings, so this sums over positions.
    fn sums_over_holdings(&self, totals: &[f32]) -> [f32; CASES] {
        let mut sums = [0.0; CASES];
        for (term, total) in self
            .terms
            .iter()
            .zip(totals)
            .filter(|(term, _)| is_holdings(term))
        {
            sums[case(term)] += total;
        }
        sums
    }

    /// Sets each parameter's slope to the mean, over `samples`, of the totals of its weights.
    fn distribute(&mut self, totals: &[f32], samples: usize) {
        self.parameters
            .iter_mut()
            .for_each(|parameter| parameter.slope = 0.0);
        for (parts, total) in self
            .parts
            .iter()
            .zip(totals)
            .filter(|(_, total)| **total != 0.0)
        {
            let mean = total / samples as f32;
            for &part in parts {
                self.parameters[part as usize].slope += mean;
            }
        }
    }
}

fn case(term: &Term) -> usize {
    2 * term.profile + usize::from(term.pressed)
}

fn is_holdings(term: &Term) -> bool {
    matches!(term.subject, Subject::Holdings(_))
}

/// What a subject has in common with others, and then the subject itself.
fn aspects(subject: Subject) -> Vec<Vec<u8>> {
    let items = match subject {
        Subject::Padding => return Vec::new(),
        Subject::Offset(class) => return vec![vec![class]],
        Subject::Shapes(shapes) => shapes.to_vec(),
        Subject::Holdings(bits) => (0..16).filter(|bit| bits >> bit & 1 != 0).collect(),
    };
    let mut aspects = Vec::new();
    for (place, &item) in items.iter().enumerate() {
        aspects.push(vec![item]);
        aspects.extend(items[place + 1..].iter().map(|&other| vec![item, other]));
    }
    match subject {
        // The empty aspect is the worth of having the move.
        Subject::Holdings(_) => aspects.push(Vec::new()),
        _ => aspects.push(items[1..].to_vec()),
    }
    if items.len() > 2 {
        aspects.push(items);
    }
    aspects
}
