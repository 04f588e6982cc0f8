//! Trains the engine's fitted weights and its net, on its own games and nothing else.

mod adam;
mod epochs;
mod loss;
mod net;
mod progress;
mod samples;
mod self_play;
mod weights;

use anyhow::Result;
use clap::Parser;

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
