//! `gomoku analyse`: the best moves and their lines.

use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use gomoku_engine::{Engine, Limits, Line, Query};
use serde::Serialize;

use crate::{
    games::{Games, ensure_open, spaced},
    memory::memory_for,
    search::{Threads, search},
};

/// List the best moves, each with its score and the play expected after it
///
/// A score is for the side to move: 200 times the log-odds of winning, or 30,000 less the stones up
/// to the five where the search sees a win. Moves that lose at once are left out.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// How many moves to list
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..=225))]
    lines: u8,
    /// Time for each position [default: 1000, or no limit with --nodes]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Nodes for each position, for a result that is the same on every machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Answer {
    depth: u32,
    nodes: u64,
    lines: Vec<Line>,
}

pub fn run(args: &Args) -> Result<()> {
    let time = args.time_ms.or(args.nodes.is_none().then_some(1000));
    let limits = Limits {
        time: time.map(Duration::from_millis),
        nodes: args.nodes,
        depth: None,
    };
    let query = Query::analyse(args.lines.into()).within(limits);
    let query = query.on_threads(args.threads.count());
    let mut engine = Engine::new(memory_for(limits.time, args.threads.count()));
    args.games.answer_each(|game| {
        ensure_open(game)?;
        let found = search(&mut engine, game, &query, |_| {});
        let (depth, nodes, lines) = (found.depth, found.nodes, found.lines);
        let rows = String::from_iter(lines.iter().map(row));
        let text = format!("depth {depth}, {nodes} nodes{rows}");
        Ok((
            text,
            Answer {
                depth,
                nodes,
                lines,
            },
        ))
    })
}

fn row(line: &Line) -> String {
    let prospect = match line.stones_to_five() {
        Some(stones) if line.score > 0 => format!("wins in {}", stones.div_ceil(2)),
        Some(stones) => format!("loses in {}", stones / 2),
        None => format!("{:+} ({:.0}%)", line.score, 100.0 * line.winning_chance()),
    };
    format!("\n{prospect:>12}  {}", spaced(&line.moves))
}
