//! `gomoku bench`: the speed of the search.

use std::{io::Write, time::Instant};

use anyhow::Result;

/// Search twelve fixed positions, and print the node count and the speed
///
/// The node count is the same on every machine, and changes only when the search does.
#[derive(clap::Args)]
pub struct Args {
    /// Nodes to search in each position
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let spinner = indicatif::ProgressBar::new_spinner().with_message("searching");
    spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    let started = Instant::now();
    let nodes = gomoku_engine::bench(args.nodes);
    let seconds = started.elapsed().as_secs_f64();
    spinner.finish_and_clear();
    let speed = nodes as f64 / seconds;
    let report = format!("{nodes} nodes in {seconds:.2} s: {speed:.0} nodes a second");
    Ok(writeln!(std::io::stdout(), "{report}")?)
}
