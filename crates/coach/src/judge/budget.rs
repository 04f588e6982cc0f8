//! Runs the engine and the prover, counts their nodes, and pauses when a slice is full.

use std::time::Duration;

use gomoku_engine::{Engine, Goal, Level, Limits, Progress, Prover, Report, Verdict};
use gomoku_rules::{Game, Position};

use crate::stone::after;

const NODES_PER_SLICE: u64 = 18_000;
/// What one [`Engine::step`] is taken to cost, and what the prover is given at a time.
const NODES_PER_STEP: u64 = 1_000;
/// Setting up a search or a proof takes about as long as this many nodes.
const NODES_TO_START: u64 = 60;
const ENGINE_BYTES: usize = 16 << 20;
const PROVER_BYTES: usize = 16 << 20;

pub struct Judge {
    engine: Engine,
    /// Nodes left for the question in hand. Without any, a proof gets only its first step.
    allowance: u64,
    /// Nodes since the last pause.
    slice: u64,
}

impl Judge {
    pub fn new() -> Self {
        Self {
            engine: Engine::new(ENGINE_BYTES),
            allowance: 0,
            slice: 0,
        }
    }

    /// Sets the nodes that the next question may take in all.
    pub fn allow(&mut self, nodes: u64) -> &mut Self {
        self.allowance = nodes;
        self
    }

    pub const fn allowance(&self) -> u64 {
        self.allowance
    }

    /// The engine's opinion after `nodes`, unless the game is over.
    pub async fn search(&mut self, game: &Game, nodes: u64) -> Option<Report> {
        let mut report = self.run_engine(game, nodes).await?;
        // The engine hardly thinks about an only move, so its score comes from the next position.
        let was_only_move = report.depth <= 1 && report.nodes < nodes / 2 && !report.is_decided();
        if was_only_move
            && let Some(next) = after(game, report.best)
            && let Some(reply) = Box::pin(self.search(&next, nodes / 4 * 3)).await
        {
            report.score = -reply.score;
            report.depth = reply.depth + 1;
        }
        Some(report)
    }

    async fn run_engine(&mut self, game: &Game, nodes: u64) -> Option<Report> {
        let limits = Limits::of_nodes(nodes);
        self.engine.start_within(game, Level::STRONGEST, 0, limits);
        let mut charged = 0;
        while self.engine.step(Duration::ZERO) == Progress::Thinking {
            let step = NODES_PER_STEP.min(nodes);
            charged += step;
            self.spend(step).await;
        }
        let report = self.engine.report()?;
        self.spend(NODES_TO_START + report.nodes.saturating_sub(charged))
            .await;
        Some(report)
    }

    pub async fn prove(&mut self, position: &Position, goal: Goal, nodes: u64) -> Verdict {
        let mut prover = Prover::new(position, goal, PROVER_BYTES);
        let mut left = nodes.min(self.allowance);
        // The prover does not say what it used, so small proofs get small steps.
        let mut step = NODES_TO_START;
        loop {
            let verdict = prover.advance(step);
            self.spend(step).await;
            left = left.saturating_sub(step);
            if verdict != Verdict::OutOfBudget || left == 0 || prover.is_finished() {
                return verdict;
            }
            step = (step * 2).min(NODES_PER_STEP);
        }
    }

    /// Counts work done, and ends the slice once it is full.
    async fn spend(&mut self, nodes: u64) {
        self.allowance = self.allowance.saturating_sub(nodes);
        self.slice += nodes;
        if self.slice >= NODES_PER_SLICE {
            self.slice = 0;
            futures_util::pending!();
        }
    }
}

pub const fn sees_win(report: Report) -> bool {
    report.is_decided() && report.score > 0
}

pub const fn sees_loss(report: Report) -> bool {
    report.is_decided() && report.score < 0
}
