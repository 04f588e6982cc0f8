//! `gomoku solve`: proofs.

use std::time::{Duration, Instant};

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
}

/// Gives the goals turns in proportion to their shares, until one is proved.
fn solve(position: &Position, time: Duration) -> (String, Solution) {
    let started = Instant::now();
    let mover = position.turn();
    let prover = |attacker, means| {
        let goal = Goal {
            attacker,
            means,
            plies: u8::MAX,
        };
        Prover::new(position, goal, MEMORY_PER_PROVER)
    };
    let mut attempts = vec![
        ("win", prover(mover, Means::Fours), 1),
        ("win", prover(mover, Means::Threats), 4),
        ("loss", prover(!mover, Means::Threats), 1),
    ];
    let mut unrefuted = attempts.len();
    let (verdict, details, line) = 'search: loop {
        for (verdict, prover, share) in &mut attempts {
            match prover.advance(*share * NODES_PER_TURN) {
                Verdict::Win(line) => break 'search (*verdict, spaced(&line), line),
                Verdict::NoWin => unrefuted -= 1,
                Verdict::OutOfBudget => {}
            }
        }
        attempts.retain(|(_, prover, _)| !prover.is_finished());
        let reason = match unrefuted {
            0 => "neither side wins by fours or threats",
            _ if attempts.is_empty() || started.elapsed() >= time => "out of time or memory",
            _ => continue,
        };
        break ("unknown", reason.into(), Vec::new());
    };
    (format!("{verdict}: {details}"), Solution { verdict, line })
}
