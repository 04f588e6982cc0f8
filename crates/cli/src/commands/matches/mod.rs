//! `gomoku match`: two brains against each other.

mod game;
mod journal;
mod player;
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
use game::Played;
use gomoku_engine::balanced_opening;
use gomoku_records::write_moves;
use gomoku_rules::{Game, POINTS, RuleSet};
use gomoku_statistics::Hypotheses;
use journal::{Journal, Pairs};
use player::{Conditions, Player};
use rayon::ThreadPoolBuilder;
use tally::Tally;

use crate::{
    games::{ensure_open, read_moves},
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
    /// The second brain's time for each move, if it is not the first's
    #[arg(long, value_name = "N")]
    second_time_ms: Option<u32>,
    /// Call a game drawn once it has this many stones
    #[arg(long, value_name = "N", default_value_t = POINTS)]
    draw_after: usize,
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
    /// Keep the results here as they come. A match that was stopped goes on from this file
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
}

impl Args {
    fn open_journal(&self) -> Result<Option<(Journal, Pairs)>> {
        let Some(path) = &self.journal else {
            return Ok(None);
        };
        ensure!(
            self.record != self.journal,
            "--record and --journal need a file each"
        );
        let Self {
            first,
            second,
            conditions,
            draw_after,
            seed,
            ..
        } = self;
        let second_time = self.second_time_ms.unwrap_or(conditions.time_ms);
        let openings = self
            .openings
            .as_ref()
            .map_or(format!("--seed {seed}"), |_| "--openings".into());
        // What may change between sittings is left out: the games, the test and the concurrency.
        let terms = format!(
            "{first:?} {second:?} {conditions} --second-time-ms {second_time} --draw-after {draw_after} {openings}"
        );
        Journal::open(path, &terms).map(Some)
    }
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
    let (journal, earlier) = args.open_journal()?.unzip();
    let mut earlier = earlier.unwrap_or_default();
    earlier.retain(|&pair, _| pair < args.games / 2);
    let begins_alike = |(&pair, games): (&u32, &[Played; 2])| {
        games[0].game.moves().starts_with(opening(pair).moves())
    };
    ensure!(
        openings.is_none() || earlier.iter().all(begins_alike),
        "the journal's games began from other openings"
    );
    let create =
        |path: &Path| File::create(path).context(format!("cannot write {}", path.display()));
    let record = args.record.as_deref().map(create).transpose()?;
    let (next_pair, tally) = (AtomicU32::new(0), Mutex::new(Tally::default()));
    let progress = progress::bar(args.games.into(), "games");
    let count = |pair: u32, games: &[Played; 2]| -> Result<()> {
        let mut tally = tally.lock().expect("a game does not panic");
        tally.add(2 * pair + 1, games);
        if let Some(mut file) = record.as_ref() {
            for played in games {
                writeln!(file, "{}", write_moves(&played.game.clone().into())?)?;
            }
        }
        progress.set_message(tally.progress(args.sprt));
        progress.inc(2);
        if args.stop_early && tally.pairs.accepted(args.sprt).is_some() {
            next_pair.store(args.games, Relaxed);
        }
        Ok(())
    };
    earlier
        .iter()
        .try_for_each(|(&pair, games)| count(pair, games))?;
    progress.reset_eta();

    // Each thread has its own two brains, and takes pairs of games until none is left.
    let threads = ThreadPoolBuilder::new().num_threads(args.concurrency.into());
    let results = threads.build()?.broadcast(|_| -> Result<()> {
        let mut seconds = args.conditions;
        seconds.time_ms = args.second_time_ms.unwrap_or(seconds.time_ms);
        let mut players = [
            Player::new(&args.first, args.conditions)?,
            Player::new(&args.second, seconds)?,
        ];
        let pairs = repeat_with(|| next_pair.fetch_add(1, Relaxed));
        let pairs = pairs.take_while(|&pair| pair < args.games / 2);
        for pair in pairs.filter(|pair| !earlier.contains_key(pair)) {
            let opening = opening(pair);
            let games =
                [0, 1].map(|black| game::play(&mut players, black, &opening, args.draw_after));
            journal.iter().try_for_each(|it| it.add(pair, &games))?;
            count(pair, &games)?;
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
        let game = read_moves(&line?, rules)?;
        ensure_open(&game).and(Ok(game))
    };
    let openings = lines(file).map(|(at, line)| read(line).context(format!("{name}, line {at}")));
    let openings: Vec<Game> = openings.collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "{name} holds no opening");
    Ok(openings)
}
