//! `gomoku solve`: proofs.

use std::{
    fmt,
    time::{Duration, Instant},
};

use anyhow::Result;
use gomoku_engine::{Goal, Means, Prover, Verdict};
use gomoku_rules::{Point, Position};
use serde::Serialize;

use crate::games::{Games, ensure_open, spaced};

const MEMORY_PER_PROVER: usize = 256 << 20;
const NODES_PER_TURN: u64 = 2_000;

/// Prove a forced win, or a forced loss, for the side to move
///
/// The winner may use fours and threats. "unknown" means that there is no such win for either
/// side, or that time ran out; without --json it says which.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// Time for each position
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u64,
}

pub fn run(args: &Args) -> Result<()> {
    args.games.answer_each(|game| {
        ensure_open(game)?;
        Ok(solve(game.position(), Duration::from_millis(args.time_ms)))
    })
}

#[derive(Serialize)]
struct Solution {
    verdict: &'static str,
    line: Vec<Point>,
    #[serde(skip)]
    is_exhaustive: bool,
}

/// Gives the goals turns in proportion to their shares, until one is proved.
fn solve(position: &Position, time: Duration) -> Solution {
    let started = Instant::now();
    let mover = position.turn();
    let goals = [
        ("win", mover, Means::Fours, 1),
        ("win", mover, Means::Threats, 4),
        ("loss", !mover, Means::Threats, 1),
    ];
    let mut attempts = Vec::from(goals.map(|(verdict, attacker, means, share)| {
        let goal = Goal {
            attacker,
            means,
            plies: u8::MAX,
        };
        (
            verdict,
            Prover::new(position, goal, MEMORY_PER_PROVER),
            share,
        )
    }));
    let mut refuted = 0;
    loop {
        for (verdict, prover, share) in &mut attempts {
            match prover.advance(*share * NODES_PER_TURN) {
                Verdict::Win(line) => {
                    return Solution {
                        verdict,
                        line,
                        is_exhaustive: true,
                    };
                }
                Verdict::NoWin => refuted += 1,
                Verdict::OutOfBudget => {}
            }
        }
        attempts.retain(|(_, prover, _)| !prover.is_finished());
        if attempts.is_empty() || started.elapsed() >= time {
            return Solution {
                verdict: "unknown",
                line: Vec::new(),
                is_exhaustive: refuted == goals.len(),
            };
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line.is_empty(), self.is_exhaustive) {
            (false, _) => write!(f, "{}: {}", self.verdict, spaced(&self.line)),
            (true, true) => write!(f, "unknown: neither side wins by fours or threats"),
            (true, false) => write!(f, "unknown: out of time or memory"),
        }
    }
}
