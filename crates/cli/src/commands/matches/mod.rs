//! `gomoku match`: two brains against each other.

mod game;
mod player;
mod statistics;
mod tally;

use std::{
    fs::File,
    io::{self, Write},
    iter::repeat_with,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use gomoku_engine::balanced_opening;
use gomoku_records::write_moves;
use gomoku_rules::{Game, RuleSet};
use player::{Conditions, Player};
use rayon::ThreadPoolBuilder;
use statistics::Hypotheses;
use tally::Tally;

use crate::{
    games::{ensure_open, read_game},
    lines::lines,
    progress,
};

/// Play two Gomocup brains against each other, each opening with both colours
///
/// A crash, an illegal move or an overrun loses that game and is reported. Figures are from the
/// first brain's side.
#[derive(clap::Args)]
#[command(
    after_help = "Example: gomoku match \"gomoku brain --level 5\" \"gomoku brain --level 4\""
)]
pub struct Args {
    /// The command that starts the first brain, quoted as for a shell
    first: String,
    /// The command that starts the second
    second: String,
    #[command(flatten)]
    conditions: Conditions,
    /// Games to play: an even number
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,
    /// One move list a line, used in order and then over again [default: made from --seed]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Decides the balanced openings used when there is no file
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// The two Elo differences that the sequential test decides between
    #[arg(
        long,
        value_name = "LOW,HIGH",
        default_value = "0,20",
        allow_hyphen_values = true
    )]
    sprt: Hypotheses,
    /// End the match as soon as the sequential test decides
    #[arg(long)]
    stop_early: bool,
    /// Write each game's move list here, one a line
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(
        args.games > 0 && args.games.is_multiple_of(2),
        "--games must be even and above 0: each opening is played with both colours"
    );
    let rules = args.conditions.rules;
    let read = |path| read_openings(path, rules);
    let openings = args.openings.as_deref().map(read).transpose()?;
    let opening = |pair: u32| match &openings {
        Some(openings) => openings[pair as usize % openings.len()].clone(),
        None => {
            let seed = args.seed.rotate_left(32) ^ u64::from(pair);
            balanced_opening(rules, 3 + pair as usize % 4, seed)
        }
    };
    let create =
        |path: &Path| File::create(path).context(format!("cannot write {}", path.display()));
    let record = args.record.as_deref().map(create).transpose()?;
    let (next_pair, tally) = (AtomicU32::new(0), Mutex::new(Tally::default()));
    let progress = progress::bar(args.games.into(), "games");

    // Each thread has its own two brains, and takes pairs of games until none is left.
    let threads = ThreadPoolBuilder::new().num_threads(args.concurrency.into());
    let results = threads.build()?.broadcast(|_| -> Result<()> {
        let player = |command| Player::new(command, args.conditions);
        let mut players = [player(&args.first)?, player(&args.second)?];
        let pairs = repeat_with(|| next_pair.fetch_add(1, Relaxed));
        for pair in pairs.take_while(|&pair| pair < args.games / 2) {
            let opening = opening(pair);
            let games = [0, 1].map(|black| game::play(&mut players, black, &opening));

            let mut tally = tally.lock().expect("a game does not panic");
            tally.add(2 * pair + 1, &games);
            if let Some(mut file) = record.as_ref() {
                for played in games {
                    writeln!(file, "{}", write_moves(&played.game.into())?)?;
                }
            }
            progress.set_message(tally.standing());
            progress.inc(2);
            if args.stop_early && tally.pairs.accepted(args.sprt).is_some() {
                next_pair.store(args.games, Relaxed);
            }
        }
        Ok(())
    });
    Result::<()>::from_iter(results)?;
    progress.finish_and_clear();
    let tally = tally.into_inner().expect("a game does not panic");
    let report = tally.report([&args.first, &args.second], args.sprt);
    Ok(write!(io::stdout(), "{report}")?)
}

fn read_openings(path: &Path, rules: RuleSet) -> Result<Vec<Game>> {
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    let read = |line: io::Result<String>| {
        let game = read_game(&line?, rules)?;
        ensure_open(&game).and(Ok(game))
    };
    let openings = lines(file).map(|(at, line)| read(line).context(format!("{name}, line {at}")));
    let openings: Vec<Game> = openings.collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "{name} holds no opening");
    Ok(openings)
}
