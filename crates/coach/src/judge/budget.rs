//! Runs the engine and the prover, counts their nodes, and pauses when a slice is full.

use std::time::Duration;

use gomoku_engine::{
    Analysis, Engine, Goal, Limits, Means, Progress, Prover, Query, Report, Verdict,
};
use gomoku_rules::{Color, Game, Position};

use crate::Coach;

const NODES_PER_SLICE: u64 = 18_000;
/// What the prover is given at a time.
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
    /// Nodes of the search in hand that have been counted.
    charged: u64,
}

impl Judge {
    pub fn new(coach: &Coach) -> Self {
        Self {
            engine: Engine::new(ENGINE_BYTES).with_net(coach.net.clone()),
            allowance: 0,
            slice: 0,
            charged: 0,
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
        self.begin(game, Query::analyse(1), nodes);
        self.think_until(u64::MAX).await;
        self.engine.report()
    }

    /// Begins a search of `nodes` in all. Proofs may be made while it is under way.
    pub fn begin(&mut self, game: &Game, query: Query, nodes: u64) {
        self.engine
            .ask(game, &query.within(Limits::of_nodes(nodes)));
        self.charged = 0;
    }

    /// Goes on with the search until it has had `nodes`. Returns its findings, and whether it is over.
    pub async fn think_until(&mut self, nodes: u64) -> (Analysis, bool) {
        self.spend(NODES_TO_START).await;
        loop {
            let is_over = self.engine.step(Duration::ZERO) != Progress::Thinking;
            let analysis = self.engine.analysis();
            let charged = std::mem::replace(&mut self.charged, analysis.nodes);
            self.spend(analysis.nodes - charged).await;
            if is_over || (analysis.nodes >= nodes && analysis.depth > 0) {
                return (analysis, is_over);
            }
        }
    }

    pub async fn prove(&mut self, position: &Position, goal: Goal, nodes: u64) -> Verdict {
        self.run(Prover::new(position, goal, PROVER_BYTES), nodes)
            .await
    }

    /// The same by any moves, led by what the latest search has found.
    pub async fn prove_as_searched(
        &mut self,
        position: &Position,
        attacker: Color,
        nodes: u64,
    ) -> Verdict {
        let goal = Goal {
            attacker,
            means: Means::Threats,
            plies: u8::MAX,
        };
        self.run(self.engine.prover(position, goal, PROVER_BYTES), nodes)
            .await
    }

    async fn run(&mut self, mut prover: Prover, nodes: u64) -> Verdict {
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
