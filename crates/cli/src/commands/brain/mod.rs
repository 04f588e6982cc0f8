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
use gomoku_engine::{Engine, Level, Progress, Report, balanced_opening};
use gomoku_rules::{Color, Duty, Game, Outcome, POINTS, Point, SIZE};
use inbox::Inbox;
use itertools::Itertools;
use settings::Settings;
use stones::{Owner, Stones};

use crate::protocol::{coordinates, read_point, write_point};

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
            "about" => format!(r#"name="Gomoku", version="{}""#, env!("CARGO_PKG_VERSION")),
            "start" | "rectstart" => self.start(rest)?,
            "restart" => self.start("15")?,
            "begin" => {
                ensure!(self.stones()?.0.is_empty(), "BEGIN needs an empty board");
                self.think(Stones::default())?
            }
            "turn" => {
                let stones = self.stones()?.with(read_point(rest)?, Owner::Opponent)?;
                self.think(stones)?
            }
            "board" => {
                let stones = self.read_list(Stones::with_listed)?;
                self.think(stones)?
            }
            "swap2board" => self.swap2()?,
            "takeback" => {
                self.stones = Some(self.stones()?.without(read_point(rest)?)?);
                "OK".to_owned()
            }
            "yxshowforbid" => self.forbidden_points()?,
            "yxboard" => {
                self.stones = Some(self.read_list(Stones::with_listed)?);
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

    /// Proposes the first stones, or answers a proposal with `SWAP` or with White's move.
    fn swap2(&mut self) -> Result<String> {
        let points: Vec<Point> =
            self.read_list(|points, line| Ok([points, vec![read_point(line)?]].concat()))?;
        let (stones, reply) = match swap2::duty(&points) {
            Some(Duty::Propose(count)) => {
                let opening = balanced_opening(self.settings.rules()?, count, self.seed());
                let reply = opening.moves().iter().copied().map(write_point).join(" ");
                (Stones::of_moves(opening.moves(), Color::Black)?, reply)
            }
            Some(_) => {
                let as_white = Stones::of_moves(&points, Color::White)?;
                match self.search(&as_white.game(self.settings.rules()?)?)? {
                    Report { score: ..0, .. } => {
                        (Stones::of_moves(&points, Color::Black)?, "SWAP".into())
                    }
                    Report { best, .. } => (as_white.with(best, Owner::Brain)?, write_point(best)),
                }
            }
            None => bail!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", points.len()),
        };
        self.stones = Some(stones);
        Ok(reply)
    }

    fn think(&mut self, stones: Stones) -> Result<String> {
        let game = stones.game(self.settings.rules()?)?;
        let point = match game.position().board().empty_points().next() {
            // Every point is forbidden. The protocol has no pass, and a manager waits for a move.
            Some(foul) if game.outcome() == Some(&Outcome::Draw) => foul,
            _ => self.search(&game)?.best,
        };
        self.stones = Some(stones.with(point, Owner::Brain)?);
        Ok(write_point(point))
    }

    fn search(&mut self, game: &Game) -> Result<Report> {
        let started = Instant::now();
        let limits = self.settings.limits();
        let (wanted, allowed) = self.settings.memory();
        // A new engine forgets its table, so small changes in the time for a move keep the old one.
        if self.memory > allowed || self.memory < wanted / 2 {
            (self.engine, self.memory) = (Engine::new(wanted), wanted);
        }
        let (level, seed) = (self.args.level, self.seed());
        self.engine.start_within(game, level, seed, limits);
        while self.engine.step(started.elapsed()) == Progress::Thinking {
            if self.inbox.interrupts(started) {
                self.engine.stop();
            }
        }
        self.settings.spend(started.elapsed());
        self.engine.report().context("the game is already over")
    }

    fn seed(&self) -> u64 {
        self.args.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    fn forbidden_points(&self) -> Result<String> {
        let position = self.stones()?.position_by_count(self.settings.rules()?)?;
        let points = position.forbidden_points().map(coordinates);
        let digits: String = points.map(|(x, y)| format!("{x:02}{y:02}")).collect();
        Ok(format!("FORBID {digits}."))
    }
}
