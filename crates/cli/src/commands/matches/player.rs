//! A brain in its own process, as a manager sees it.

use std::{
    fmt,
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

// What both brains play under. As a doc comment, this would replace the command's help.
#[derive(Clone, Copy, clap::Args)]
pub struct Conditions {
    /// freestyle, standard or renju
    #[arg(long, default_value_t)]
    pub rules: RuleSet,
    /// Time for each move; 0 sends no limit, and waits a minute
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub time_ms: u32,
    /// How late a move may be before it loses
    #[arg(long, value_name = "N", default_value_t = 250)]
    grace_ms: u32,
    /// Rest after a brain's reply, off the clock; some drop a command that follows at once
    #[arg(long, value_name = "N", default_value_t = 5)]
    pause_ms: u32,
    /// Ask both brains to search no more nodes than this for a move
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            rules,
            time_ms,
            grace_ms,
            ..
        } = self;
        write!(
            f,
            "--rules {rules} --time-ms {time_ms} --grace-ms {grace_ms}"
        )?;
        self.nodes
            .map_or(Ok(()), |nodes| write!(f, " --nodes {nodes}"))
    }
}

pub struct Player {
    words: Vec<String>,
    conditions: Conditions,
    /// Gone after a fault, until the next game starts another.
    process: Option<Process>,
    knows_the_game: bool,
}

impl Player {
    /// Starts the brain at once: a command that cannot run is a mistake, not a lost game.
    pub fn new(command: &str, conditions: Conditions) -> Result<Self> {
        let words = shlex::split(command).context(format!("a quote is left open in: {command}"))?;
        Ok(Self {
            process: Some(Process::spawn(&words, conditions.pause_ms)?),
            words,
            conditions,
            knows_the_game: false,
        })
    }

    pub fn start_game(&mut self) -> Result<()> {
        let Conditions { time_ms, nodes, .. } = self.conditions;
        let spawn = || Process::spawn(&self.words, self.conditions.pause_ms);
        let mut process = self.process.take().map_or_else(spawn, Ok)?;
        let (reply, _) = process.ask(&format!("START {SIZE}\n"), START_TIME)?;
        let is_ready = reply.eq_ignore_ascii_case("ok");
        ensure!(is_ready, "it answered START with \"{reply:.80}\"");
        let rule = write_rules(self.conditions.rules);
        let mut info = format!("INFO rule {rule}\nINFO timeout_match 0\n");
        info.extend((time_ms > 0).then(|| format!("INFO timeout_turn {time_ms}\n")));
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
                let owners = [1, 2].into_iter().cycle().skip(moves.len() % 2);
                let line = |(&point, owner)| format!("{},{owner}\n", write_point(point));
                let stones: String = moves.iter().zip(owners).map(line).collect();
                format!("BOARD\n{stones}DONE\n")
            }
        };
        let allowed = match u64::from(self.conditions.time_ms) {
            0 => UNTIMED_MOVE,
            ms => Duration::from_millis(ms + u64::from(self.conditions.grace_ms)),
        };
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
    fn spawn(words: &[String], pause_ms: u32) -> Result<Self> {
        let (program, args) = words.split_first().context("a brain's command is empty")?;
        let mut child = Command::new(program)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let replies = listen(child.stdout.take().context("the brain has no output")?);
        Ok(Self {
            child,
            replies,
            last_spoke: Instant::now(),
            pause: Duration::from_millis(pause_ms.into()),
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
            let left = allowed.saturating_sub(asked.elapsed());
            let message = match self.replies.recv_timeout(left) {
                Ok(message) => message,
                Err(RecvTimeoutError::Timeout) => return Err(overrun()),
                Err(RecvTimeoutError::Disconnected) => bail!("crash: its output ended"),
            };
            let took = message.arrived.saturating_duration_since(asked);
            ensure!(took <= allowed, overrun());
            self.last_spoke = message.arrived;
            let Ok(reply) = message.text else { continue };
            let word = reply.split_whitespace().next().map(str::to_uppercase);
            if !matches!(word.as_deref(), Some("MESSAGE" | "DEBUG" | "INFO")) {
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
