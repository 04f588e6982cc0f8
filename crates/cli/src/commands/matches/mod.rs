//! `gomoku match`: two brains against each other.

mod game;
mod player;
mod statistics;
mod tally;

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use gomoku_engine::balanced_opening;
use gomoku_rules::{Game, RuleSet};
use indicatif::ProgressBar;
use player::{Player, Terms};
use statistics::Hypotheses;
use tally::Tally;

use crate::{
    games::{ensure_open, read_game},
    lines, progress,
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
    /// freestyle, standard or renju
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// Games to play: an even number
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,
    /// One move list a line, used in order and then over again [default: made from --seed]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Decides the balanced openings used when there is no file
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Time for each move; 0 sends no limit, and waits a minute
    #[arg(long, value_name = "N", default_value_t = 100)]
    time_ms: u32,
    /// How late a move may be before it loses
    #[arg(long, value_name = "N", default_value_t = 250)]
    grace_ms: u32,
    /// Rest after a brain's reply, off the clock; some drop a command that follows at once
    #[arg(long, value_name = "N", default_value_t = 5)]
    pause_ms: u32,
    /// Ask both brains to search no more nodes than this for a move
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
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

/// What the threads of a match share.
struct Match<'a> {
    args: &'a Args,
    openings: Vec<Game>,
    record: Option<File>,
    next_pair: AtomicU32,
    tally: Mutex<Tally>,
    progress: ProgressBar,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(
        args.games > 0 && args.games.is_multiple_of(2),
        "--games must be even and above 0: each opening is played with both colours"
    );
    let openings = args
        .openings
        .as_deref()
        .map(|path| read_openings(path, args.rules));
    let create = |path: &Path| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let shared = Match {
        args,
        openings: openings.transpose()?.unwrap_or_default(),
        record: args.record.as_deref().map(create).transpose()?,
        next_pair: AtomicU32::new(0),
        tally: Mutex::new(Tally::new([&args.first, &args.second], args.sprt)),
        progress: progress::bar(args.games.into(), "games"),
    };
    thread::scope(|scope| {
        let tables: Vec<_> = (0..args.concurrency)
            .map(|_| scope.spawn(|| shared.play_pairs()))
            .collect();
        tables
            .into_iter()
            .try_for_each(|table| table.join().expect("a game does not panic"))
    })?;
    shared.progress.finish_and_clear();
    Ok(write!(
        io::stdout(),
        "{}",
        shared.tally.lock().expect("a game does not panic")
    )?)
}

impl Match<'_> {
    /// Plays pairs of games, with its own two brains, until there are none left to play.
    fn play_pairs(&self) -> Result<()> {
        let args = self.args;
        let terms = Terms {
            rules: args.rules,
            time: (args.time_ms > 0).then(|| Duration::from_millis(args.time_ms.into())),
            grace: Duration::from_millis(args.grace_ms.into()),
            nodes: args.nodes,
            pause: Duration::from_millis(args.pause_ms.into()),
        };
        let mut players = [
            Player::new(&args.first, terms)?,
            Player::new(&args.second, terms)?,
        ];
        loop {
            let pair = self.next_pair.fetch_add(1, Relaxed);
            if pair >= args.games / 2 {
                return Ok(());
            }
            let opening = self.opening(pair);
            let games = [0, 1].map(|black| game::play(&mut players, black, &opening));

            let mut tally = self.tally.lock().expect("a game does not panic");
            tally.add(2 * pair + 1, &games);
            if let Some(mut file) = self.record.as_ref() {
                games
                    .iter()
                    .try_for_each(|game| writeln!(file, "{}", game.move_list()))?;
            }
            self.progress.set_message(tally.standing());
            self.progress.inc(2);
            if args.stop_early && tally.is_decided() {
                self.next_pair.store(args.games, Relaxed);
            }
        }
    }

    fn opening(&self, pair: u32) -> Game {
        match self.openings.len() {
            0 => {
                let seed = self.args.seed.rotate_left(32) ^ u64::from(pair);
                balanced_opening(self.args.rules, 3 + pair as usize % 4, seed)
            }
            count => self.openings[pair as usize % count].clone(),
        }
    }
}

fn read_openings(path: &Path, rules: RuleSet) -> Result<Vec<Game>> {
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    let read = |line: io::Result<String>| -> Result<Game> {
        let game = read_game(&line?, rules)?;
        ensure_open(&game)?;
        Ok(game)
    };
    let lines = lines::lines(file);
    let openings =
        lines.map(|(number, line)| read(line).with_context(|| format!("{name}, line {number}")));
    let openings: Vec<Game> = openings.collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "{name} holds no opening");
    Ok(openings)
}
