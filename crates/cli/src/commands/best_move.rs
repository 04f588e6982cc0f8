//! `gomoku move`: the site's opponent.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::ArgPredicate;
use gomoku_engine::{Engine, Level, Limits, Query};
use serde_json::json;

use crate::{
    games::{Games, ensure_open},
    memory::memory_for,
    search::{Threads, search},
};

/// Play the move that the site's opponent would
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// From 1 to 8; with --time-ms alone it is 8
    #[arg(
        long,
        default_value_t,
        default_value_if("time_ms", ArgPredicate::IsPresent, "8")
    )]
    level: Level,
    /// Think no longer than this [default: 3000 at level 8; the others count nodes]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Below level 8, the same seed gives the same move [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    let time = args.time_ms.map(Duration::from_millis);
    let limits = Limits {
        time,
        ..Limits::default()
    };
    let mut engine = Engine::new(memory_for(time, args.threads.count()));
    args.games.answer_each(|game| {
        ensure_open(game)?;
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
        let query = Query::play(args.level, seed).within(limits);
        search(
            &mut engine,
            game,
            &query.on_threads(args.threads.count()),
            |_| {},
        );
        let best = engine.report().context("there is no legal move")?.best;
        Ok((best.to_string(), json!({ "move": best })))
    })
}
