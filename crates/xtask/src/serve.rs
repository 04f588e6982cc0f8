//! The site and its relay, while trunk rebuilds the site on each change.

use std::{
    fs,
    process::Child,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use anyhow::{Result, bail};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::{
    shell::{Shell, project_path},
    tools,
};

const POLL: Duration = Duration::from_millis(200);

pub fn build_server() -> Result<()> {
    Shell::in_project("").cargo("build -p gomoku-server")
}

pub fn run(port: u16) -> Result<()> {
    let mut shell = Shell::in_project("");
    tools::provide(&mut shell)?;
    build_server()?;
    // The page's return is the sign that trunk has built the site.
    let page = project_path("dist/index.html");
    if page.exists() {
        fs::remove_file(&page)?;
    }

    let is_stopped = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, is_stopped.clone())?;
    }
    let mut trunk = Running::start(&shell, "trunk", &["watch"])?;
    let mut server: Option<Running> = None;
    while !is_stopped.load(Ordering::Relaxed) {
        trunk.check()?;
        if let Some(server) = &mut server {
            server.check()?;
        } else if page.exists() {
            let listen = ["--listen", &format!("127.0.0.1:{port}")];
            server = Some(Running::start(
                &shell,
                "target/debug/gomoku-server",
                &listen,
            )?);
        }
        thread::sleep(POLL);
    }
    Ok(())
}

/// A program that ends when this is dropped.
struct Running {
    program: &'static str,
    process: Child,
}

impl Running {
    fn start(shell: &Shell, program: &'static str, arguments: &[&str]) -> Result<Self> {
        let process = shell.start(program, arguments)?;
        Ok(Self { program, process })
    }

    fn check(&mut self) -> Result<()> {
        match self.process.try_wait()? {
            Some(status) => bail!("{} ended ({status})", self.program),
            None => Ok(()),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
