//! A brain in its own process, as a manager sees it.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku_rules::{Game, Point, RuleSet, SIZE};

use crate::protocol::{Message, listen, read_point, write_point, write_rules};

const START_TIME: Duration = Duration::from_secs(10);
const UNTIMED_MOVE: Duration = Duration::from_secs(60);
const EXIT_TIME: Duration = Duration::from_millis(500);

/// What both brains play under.
#[derive(Clone, Copy)]
pub struct Terms {
    pub rules: RuleSet,
    pub time: Option<Duration>,
    pub grace: Duration,
    pub nodes: Option<u64>,
    pub pause: Duration,
}

pub struct Player {
    words: Vec<String>,
    terms: Terms,
    /// Gone after a fault, until the next game starts another.
    process: Option<Process>,
    knows_the_game: bool,
}

impl Player {
    /// Starts the brain at once: a command that cannot run is a mistake, not a lost game.
    pub fn new(command: &str, terms: Terms) -> Result<Self> {
        let words =
            shlex::split(command).with_context(|| format!("a quote is left open in: {command}"))?;
        let process = Some(Process::spawn(&words, terms.pause)?);
        Ok(Self {
            words,
            terms,
            process,
            knows_the_game: false,
        })
    }

    pub fn start_game(&mut self) -> Result<()> {
        let mut process = self
            .process
            .take()
            .map_or_else(|| Process::spawn(&self.words, self.terms.pause), Ok)?;
        let (reply, _) = process.ask(&format!("START {SIZE}\n"), START_TIME)?;
        ensure!(
            reply.eq_ignore_ascii_case("ok"),
            "it answered START with \"{reply:.80}\""
        );
        let Terms {
            rules, time, nodes, ..
        } = self.terms;
        let mut info = format!("INFO rule {}\nINFO timeout_match 0\n", write_rules(rules));
        info.extend(time.map(|time| format!("INFO timeout_turn {}\n", time.as_millis())));
        info.extend(nodes.map(|nodes| format!("INFO max_node {nodes}\n")));
        process.tell(&info)?;
        (self.process, self.knows_the_game) = (Some(process), false);
        Ok(())
    }

    /// The brain's move, not yet checked against the rules, and the time that it took.
    pub fn choose(&mut self, game: &Game) -> Result<(Point, Duration)> {
        let mut process = self.process.take().context("it is not running")?;
        let request = match game.moves() {
            [] => "BEGIN\n".to_owned(),
            [.., last] if self.knows_the_game => format!("TURN {}\n", write_point(*last)),
            moves => {
                let owner = |index: usize| 1 + (moves.len() - index) % 2;
                let stones = moves.iter().enumerate();
                let stones = stones
                    .map(|(index, &point)| format!("{},{}\n", write_point(point), owner(index)));
                format!("BOARD\n{}DONE\n", stones.collect::<String>())
            }
        };
        let allowed = self
            .terms
            .time
            .map_or(UNTIMED_MOVE, |time| time + self.terms.grace);
        let (reply, took) = process.ask(&request, allowed)?;
        let point = read_point(&reply).context("illegal move")?;
        (self.process, self.knows_the_game) = (Some(process), true);
        Ok((point, took))
    }
}

struct Process {
    child: Child,
    replies: Receiver<Message>,
    last_spoke: Instant,
    pause: Duration,
}

impl Process {
    fn spawn(words: &[String], pause: Duration) -> Result<Self> {
        let (program, args) = words.split_first().context("a brain's command is empty")?;
        let mut command = Command::new(program);
        command
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let replies = listen(child.stdout.take().context("the brain has no output")?);
        Ok(Self {
            child,
            replies,
            last_spoke: Instant::now(),
            pause,
        })
    }

    fn tell(&mut self, lines: &str) -> Result<()> {
        let input = self.child.stdin.as_mut();
        let sent = input.and_then(|input| input.write_all(lines.as_bytes()).ok());
        sent.context("crash: it stopped reading")
    }

    /// The first line of the answer that is not chatter, and how long it took.
    fn ask(&mut self, lines: &str, allowed: Duration) -> Result<(String, Duration)> {
        thread::sleep(self.pause.saturating_sub(self.last_spoke.elapsed()));
        let asked = Instant::now();
        let overrun = || anyhow!("overrun: no answer within {} ms", allowed.as_millis());
        self.tell(lines)?;
        loop {
            let message = match self
                .replies
                .recv_timeout(allowed.saturating_sub(asked.elapsed()))
            {
                Ok(message) => message,
                Err(RecvTimeoutError::Timeout) => return Err(overrun()),
                Err(RecvTimeoutError::Disconnected) => bail!("crash: its output ended"),
            };
            let took = message.arrived.saturating_duration_since(asked);
            ensure!(took <= allowed, overrun());
            self.last_spoke = message.arrived;
            let Ok(reply) = message.text else { continue };
            let word = reply
                .split_whitespace()
                .next()
                .unwrap_or_default()
                .to_uppercase();
            if !matches!(word.as_str(), "MESSAGE" | "DEBUG" | "INFO") {
                return Ok((reply, took));
            }
        }
    }
}

impl Drop for Process {
    /// Asks first. Each step fails harmlessly if the brain has gone already.
    fn drop(&mut self) {
        let _ = self.tell("END\n");
        drop(self.child.stdin.take());
        let asked = Instant::now();
        while asked.elapsed() < EXIT_TIME && self.replies.recv_timeout(EXIT_TIME).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
