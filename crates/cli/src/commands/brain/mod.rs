//! `gomoku brain`: the Gomocup protocol.

mod inbox;
mod messages;
mod settings;
mod stones;
mod swap2;
mod thinking;
mod yixin;

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use anyhow::{Context, Result, bail, ensure};
use gomoku_engine::{Engine, Level, Net};
use gomoku_rules::{POINTS, Point, SIZE};
use inbox::Inbox;
use messages::Window;
use settings::Settings;
use stones::{Owner, Stones};
use yixin::Ignoring;

use crate::{
    protocol::{read_point, write_point},
    search::Threads,
};

type Reply = Option<String>;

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
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    let mut brain = Brain {
        args,
        inbox: Inbox::new(io::stdin()),
        settings: Settings::default(),
        stones: None,
        engine: Engine::new(0),
        memory: 0,
        most_threads: 1,
        blocked: BTreeSet::new(),
        window: Window::default(),
        ignoring: Ignoring::default(),
    };
    // Unpacked now, and not on the first move's clock.
    Net::standard();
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
    /// What the engine was given.
    memory: usize,
    most_threads: usize,
    /// Points not to play on. They outlast `START`, which Yixin-Board sends before every position.
    blocked: BTreeSet<Point>,
    window: Window,
    ignoring: Ignoring,
}

impl Brain<'_> {
    /// Carries out a command, and returns its reply if it has one. An error changes nothing.
    fn obey(&mut self, line: &str) -> Result<Reply> {
        if self.ignoring.swallows(line) {
            return Ok(None);
        }
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let reply = match command {
            "about" => format!(r#"name="Gomoku", version="{}""#, env!("CARGO_PKG_VERSION")),
            "start" | "rectstart" => self.start(rest)?,
            "restart" => self.start("15")?,
            "begin" => {
                ensure!(self.stones()?.0.is_empty(), "BEGIN needs an empty board");
                self.play(Stones::default())?
            }
            "turn" => {
                let stones = self.stones()?.with(read_point(rest)?, Owner::Opponent)?;
                self.play(stones)?
            }
            "board" => {
                let stones = self.read_board()?;
                self.play(stones)?
            }
            "play" => {
                let point = read_point(rest)?;
                self.stones = Some(self.stones()?.with(point, Owner::Brain)?);
                write_point(point)
            }
            "swap2board" => self.swap2()?,
            "takeback" => {
                self.stones = Some(self.stones()?.without(read_point(rest)?)?);
                "OK".to_owned()
            }
            "info" => {
                self.settings.set(rest);
                return Ok(None);
            }
            "stop" => return Ok(None),
            _ if command.starts_with("yx") => return self.obey_yixin(command, rest),
            _ => return Ok(unknown(command)),
        };
        Ok(Some(reply))
    }

    fn stones(&self) -> Result<Stones> {
        let stones = self.stones.clone();
        stones.context("there is no game yet: send START 15")
    }

    fn start(&mut self, size: &str) -> Result<String> {
        let sides = size.split([' ', '\t', ',']).filter(|side| !side.is_empty());
        let sides = Vec::from_iter(sides.map(str::parse));
        if !matches!(sides[..], [Ok(SIZE)] | [Ok(SIZE), Ok(SIZE)]) {
            bail!("unsupported size \"{size:.40}\": the board is {SIZE}x{SIZE}");
        }
        self.stones = Some(Stones::default());
        self.settings.start_game();
        Ok("OK".to_owned())
    }

    fn read_board(&mut self) -> Result<Stones> {
        let listed = self.read_list(Stones::with_listed);
        self.stones().and(listed)
    }

    fn read_points(&mut self) -> Result<Vec<Point>> {
        self.read_list(|points, line| Ok([points, vec![read_point(line)?]].concat()))
    }

    /// Reads up to `DONE` even past a bad line, so that one mistake gets one reply.
    fn read_list<L: Default>(&mut self, add: impl Fn(L, &str) -> Result<L>) -> Result<L> {
        let mut list = Ok(L::default());
        for _ in 0..=2 * POINTS {
            match self.inbox.next().context("the input ended before DONE")? {
                Ok(line) if line == "done" => return list,
                line => list = list.and_then(|list| add(list, &line?)),
            }
        }
        bail!("the list has more stones than there are points")
    }
}

fn unknown(command: &str) -> Reply {
    Some(format!("UNKNOWN there is no command \"{command:.40}\""))
}
