//! Plays many games at once through a server of its own, and reports how soon the moves arrive.

mod game;
mod server;

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Parser, value_parser};
use tokio::{task::JoinSet, time::Instant};

use game::{Game, PACE, Script};
use server::Server;

const TARGET: Duration = Duration::from_millis(100);

/// Measures gomoku-server with two connections a game, and a move every two seconds in each game
#[derive(Parser)]
struct Options {
    /// How many games are played at once
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// How long they last
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(2..=3600))]
    seconds: u32,
}

// One thread, to leave the other cores to the server.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Options { games, seconds } = Options::parse();
    let moves = seconds / PACE.as_secs() as u32;
    let (connections, total) = (2 * games, games as usize * moves as usize);
    let files = u64::from(connections) + 64;
    let allowed = rlimit::increase_nofile_limit(files)?;
    ensure!(
        allowed >= files,
        "the system allows {allowed} open files of the {files} needed"
    );

    let server = Server::start(connections)?;
    eprintln!("Signing {total} moves");
    let scripts = Vec::from_iter((0..games).map(|number| Script::sign(number, moves)));
    eprintln!("Opening {connections} connections");
    let mut seated = Vec::new();
    for script in scripts {
        seated.push(Game::join(&server.relay, script).await?);
    }

    eprintln!("Playing for {seconds} s");
    let (start, busy_before) = (Instant::now() + PACE, server.processor_time());
    let mut playing = JoinSet::new();
    for (number, game) in (0..).zip(seated) {
        playing.spawn(game.play(start + PACE * number / games));
    }
    let mut delays = playing.join_all().await.concat();
    delays.sort();

    let arrived = delays.len();
    println!("{games} games, {connections} connections, {arrived} of {total} moves delivered");
    for (name, thousandths) in [
        ("50%", 500),
        ("90%", 900),
        ("99%", 990),
        ("99.9%", 999),
        ("all", 1000),
    ] {
        match delays.get((total * thousandths).div_ceil(1000) - 1) {
            Some(delay) => println!("{name:>5} within {delay:.1?}"),
            None => println!("{name:>5} not delivered"),
        }
    }
    let in_time = delays.partition_point(|&delay| delay <= TARGET);
    println!(
        "within {TARGET:?}: {:.2}%",
        100.0 * in_time as f64 / total as f64
    );
    if let Some(bytes) = server.peak_memory() {
        println!("server's peak memory: {:.1} MB", bytes as f64 / 1e6);
    }
    if let Some((before, after)) = busy_before.zip(server.processor_time()) {
        let busy = after - before;
        let (cores, each) = (busy.div_duration_f64(PACE * moves), busy / total as u32);
        println!("server's processor time: {cores:.2} cores, {each:.0?} a move");
    }
    ensure!(arrived == total, "{} moves did not arrive", total - arrived);
    Ok(())
}
