//! `gomoku brain`: the Gomocup protocol.

mod inbox;
mod settings;
mod stones;
mod swap2;

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::{Context, Result, bail, ensure};
use gomoku_engine::{Engine, Level, Progress, Report};
use gomoku_rules::{POINTS, SIZE};
use inbox::Inbox;
use settings::Settings;
use stones::{Owner, Stones};

use crate::{
    protocol::{coordinates, read_point, write_point},
    thinking::fresh_seed,
};

const ABOUT: &str = concat!(
    r#"name="Gomoku", version=""#,
    env!("CARGO_PKG_VERSION"),
    '"'
);

/// Speak the Gomocup protocol on standard input and output
///
/// A copy of this program whose name starts with "pbrain" does so when run with no arguments.
#[derive(clap::Args)]
pub struct Args {
    /// From 1 to 8
    #[arg(long, default_value = "8")]
    level: Level,
    /// Vary the moves by this seed [default: a fresh one for each move]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut brain = Brain {
        args,
        inbox: Inbox::new(io::stdin()),
        settings: Settings::default(),
        stones: None,
        engine: Engine::new(0),
        memory: 0,
    };
    while let Some(line) = brain.inbox.next() {
        let reply = line.and_then(|line| brain.obey(&line));
        if let Some(reply) = reply.unwrap_or_else(|error| Some(format!("ERROR {error:#}"))) {
            writeln!(io::stdout(), "{reply}")?;
        }
    }
    Ok(())
}

struct Brain<'a> {
    args: &'a Args,
    inbox: Inbox,
    settings: Settings,
    /// There is no board before `START`.
    stones: Option<Stones>,
    engine: Engine,
    memory: usize,
}

impl Brain<'_> {
    /// Carries out a command, and returns its reply if it has one. An error changes nothing.
    fn obey(&mut self, line: &str) -> Result<Option<String>> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let reply = match command {
            "about" => ABOUT.to_owned(),
            "start" | "rectstart" => self.start(rest)?,
            "restart" => self.start("15")?,
            "begin" => {
                ensure!(self.stones()?.is_empty(), "BEGIN needs an empty board");
                self.think(Stones::default())?
            }
            "turn" => {
                let stones = self.stones()?.with(read_point(rest)?, Owner::Opponent)?;
                self.think(stones)?
            }
            "board" => {
                let stones = self.read_board()?;
                self.think(stones)?
            }
            "swap2board" => self.swap2()?,
            "takeback" => {
                self.stones = Some(self.stones()?.without(read_point(rest)?)?);
                "OK".to_owned()
            }
            "yxshowforbid" => self.forbidden_points()?,
            "yxboard" => {
                self.stones = Some(self.read_board()?);
                return Ok(None);
            }
            "info" => {
                self.settings.set(rest);
                return Ok(None);
            }
            "yxstop" | "yxshowinfo" => return Ok(None),
            _ => bail!("unknown command \"{command:.40}\""),
        };
        Ok(Some(reply))
    }

    fn stones(&self) -> Result<Stones> {
        self.stones
            .clone()
            .context("there is no game yet: send START 15")
    }

    fn start(&mut self, size: &str) -> Result<String> {
        let sides: Vec<_> = size
            .split([' ', '\t', ','])
            .filter(|side| !side.is_empty())
            .collect();
        let is_supported =
            matches!(sides.len(), 1 | 2) && sides.iter().all(|side| side.parse() == Ok(SIZE));
        ensure!(
            is_supported,
            "unsupported size \"{size:.40}\": the board is {SIZE}x{SIZE}"
        );
        self.stones = Some(Stones::default());
        self.settings.start_game();
        Ok("OK".to_owned())
    }

    fn read_board(&mut self) -> Result<Stones> {
        self.read_list(Stones::with_listed)
    }

    /// Reads up to `DONE` even past a bad line, so that one mistake gets one reply.
    fn read_list<L: Default>(&mut self, add: impl Fn(L, &str) -> Result<L>) -> Result<L> {
        let mut list = self.stones().map(|_| L::default());
        for _ in 0..=2 * POINTS {
            match self.inbox.next().context("the input ended before DONE")? {
                Ok(line) if line == "done" => return list,
                line => list = list.and_then(|list| add(list, &line?)),
            }
        }
        bail!("the list has more stones than there are points")
    }

    fn think(&mut self, stones: Stones) -> Result<String> {
        // The protocol has no pass, and a manager left without a move waits for the clock.
        let point = match stones.forced_foul(self.settings.rules()?)? {
            Some(point) => point,
            None => self.search(&stones)?.best,
        };
        self.stones = Some(stones.with(point, Owner::Brain)?);
        Ok(write_point(point))
    }

    fn search(&mut self, stones: &Stones) -> Result<Report> {
        let started = Instant::now();
        let game = stones.game(self.settings.rules()?)?;
        let limits = self.settings.limits();
        let (wanted, allowed) = self.settings.memory();
        // A new engine forgets its table, so small changes in the time for a move keep the old one.
        if self.memory > allowed || self.memory < wanted / 2 {
            (self.engine, self.memory) = (Engine::new(wanted), wanted);
        }
        self.engine
            .start_within(&game, self.args.level, self.seed(), limits);
        while self.engine.step(started.elapsed()) == Progress::Thinking {
            if self.inbox.interrupts(started) {
                self.engine.stop();
            }
        }
        self.settings.spend(started.elapsed());
        self.engine.report().context("the game is already over")
    }

    fn seed(&self) -> u64 {
        self.args.seed.unwrap_or_else(fresh_seed)
    }

    fn forbidden_points(&self) -> Result<String> {
        let position = self.stones()?.position_by_count(self.settings.rules()?)?;
        let points = position.forbidden_points().map(coordinates);
        let digits: String = points.map(|(x, y)| format!("{x:02}{y:02}")).collect();
        Ok(format!("FORBID {digits}."))
    }
}
