//! `gomoku solve`: proofs.

use std::time::{Duration, Instant};

use anyhow::Result;
use gomoku_engine::{Engine, Goal, Limits, Means, Progress, Prover, Query, Verdict};
use gomoku_rules::{Game, Point};
use serde::Serialize;

use crate::games::{Games, ensure_open, spaced};

const MEMORY_PER_PROVER: usize = 256 << 20;
const ENGINE_MEMORY: usize = 64 << 20;
/// For each share. A step of the engine is about as many.
const NODES_PER_TURN: u64 = 1_000;
const ENGINE_SHARE: u64 = 32;
const GUIDED_SHARE: u64 = 60;

/// Prove a forced win, or a forced loss, for the side to move
///
/// The winner may use any moves, though quiet ones take longer to prove. With "unknown", and
/// without --json, it says whether wins by fours and threats are ruled out.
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
        Ok(solve(game, Duration::from_millis(args.time_ms)))
    })
}

#[derive(Serialize)]
struct Solution {
    verdict: &'static str,
    line: Vec<Point>,
}

/// Gives the engine and the provers turns in proportion to their shares, until one goal is proved.
fn solve(game: &Game, time: Duration) -> (String, Solution) {
    let (started, position) = (Instant::now(), game.position());
    let mover = position.turn();
    let goal = |attacker, means| Goal {
        attacker,
        means,
        plies: u8::MAX,
    };
    let plain = |attacker, means, share| {
        (
            attacker,
            Prover::new(position, goal(attacker, means), MEMORY_PER_PROVER),
            share,
        )
    };
    let mut attempts = vec![
        plain(mover, Means::Fours, 1),
        plain(mover, Means::Threats, 6),
        plain(!mover, Means::Threats, 1),
    ];
    let mut unrefuted = attempts.len();
    let (mut engine, mut is_seen) = (Engine::new(ENGINE_MEMORY), false);
    let limits = Limits {
        time: Some(Duration::MAX),
        ..Limits::default()
    };
    engine.ask(game, &Query::analyse(1).within(limits));
    let (verdict, details, line) = 'search: loop {
        for (attacker, prover, share) in &mut attempts {
            let verdict = if *attacker == mover { "win" } else { "loss" };
            match prover.advance(*share * NODES_PER_TURN) {
                Verdict::Win(line) => break 'search (verdict, spaced(&line), line),
                Verdict::NoWin => unrefuted -= 1,
                Verdict::OutOfBudget => {}
            }
        }
        attempts.retain(|(_, prover, _)| !prover.is_finished());
        let steps = if is_seen {
            ENGINE_SHARE / 8
        } else {
            ENGINE_SHARE
        };
        let is_thinking = (0..steps).all(|_| engine.step(Duration::ZERO) == Progress::Thinking);
        // The engine finds wins sooner than any prover, but cannot vouch for them.
        if let Some(best) = engine
            .analysis()
            .lines
            .first()
            .filter(|it| !is_seen && it.stones_to_five().is_some())
        {
            let winner = if best.score > 0 { mover } else { !mover };
            let prover = engine.prover(position, goal(winner, Means::Threats), MEMORY_PER_PROVER);
            attempts.push((winner, prover, GUIDED_SHARE));
            is_seen = true;
        }
        let reason = match unrefuted {
            _ if (is_thinking || !attempts.is_empty()) && started.elapsed() < time => continue,
            0 => "neither side wins by fours or threats, and no other win was found",
            _ => "out of time or memory",
        };
        break ("unknown", reason.into(), Vec::new());
    };
    (format!("{verdict}: {details}"), Solution { verdict, line })
}
