//! Trains the engine's fitted weights and its net, on its own games and nothing else.

mod adam;
mod loss;
mod net;
mod record;
mod samples;
mod self_play;
mod weights;

use anyhow::Result;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

/// Trains the engine on its own games
#[derive(Parser)]
#[command(name = "gomoku-train", version)]
enum Command {
    Games(self_play::Args),
    Weights(weights::Args),
    Net(net::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Games(args) => self_play::run(&args),
        Command::Weights(args) => weights::run(&args),
        Command::Net(args) => net::run(&args),
    }
}

/// A progress bar, which shows on a terminal only.
fn progress(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length as u64).with_style(style)
}
