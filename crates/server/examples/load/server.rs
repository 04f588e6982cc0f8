//! The server under test. Only Linux tells what it uses.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// The unit of times in /proc.
const TICK: Duration = Duration::from_millis(10);

pub struct Server {
    pub relay: String,
    process: Child,
    _folder: TempDir,
}

impl Server {
    /// Builds it first, which cargo does not do for an example.
    pub fn start(connections: u32) -> Result<Self> {
        let profile = if cfg!(debug_assertions) {
            "dev"
        } else {
            "release"
        };
        let build = ["build", "-p", "gomoku-server", "--profile", profile];
        let status = Command::new(env!("CARGO")).args(build).status()?;
        ensure!(status.success(), "the server does not build");
        let example = env::current_exe()?;
        let built = example.ancestors().nth(2).context("no target folder")?;

        // The system's temporary folder may be in memory, where a commit costs nothing.
        let folder = TempDir::new_in(built)?;
        let mut process = Command::new(built.join(format!("gomoku-server{EXE_SUFFIX}")))
            .current_dir(&folder)
            .args(["--site", ".", "--listen", "127.0.0.1:0"])
            .args(["--max-connections", &connections.to_string()])
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(process.stdout.take().context("no output")?);
        let url = output
            .lines()
            .next()
            .context("the server did not start")??;
        Ok(Self {
            relay: url.replacen("http", "ws", 1) + "relay",
            process,
            _folder: folder,
        })
    }

    /// The most bytes that it has had resident.
    pub fn peak_memory(&self) -> Option<u64> {
        let status = self.report("status")?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?;
        let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes << 10)
    }

    /// Its time in user and in kernel code.
    pub fn processor_time(&self) -> Option<Duration> {
        let stat = self.report("stat")?;
        let times = stat.split(' ').skip(13).take(2);
        times.map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
    }

    fn report(&self, name: &str) -> Option<String> {
        fs::read_to_string(format!("/proc/{}/{name}", self.process.id())).ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
