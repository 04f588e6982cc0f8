//! Trains the engine's fitted weights, its net and its margins, on its own games and nothing else.

mod adam;
mod duel;
mod epochs;
mod files;
mod loss;
mod net;
mod progress;
mod samples;
mod self_play;
mod trial;
mod tune;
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
    Tune(tune::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Games(args) => self_play::run(&args),
        Command::Weights(args) => weights::run(&args),
        Command::Net(args) => net::run(&args),
        Command::Tune(args) => tune::run(&args),
    }
}
