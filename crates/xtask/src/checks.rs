//! The checks behind `cargo xtask test`.

use anyhow::{Result, ensure};

use crate::shell::Shell;

pub fn rust() -> Result<()> {
    let shell = Shell::in_project("");
    shell.cargo("fmt --all --check")?;
    shell.cargo("clippy --workspace --all-features --locked --all-targets -- -D warnings")?;
    shell.cargo("test --workspace --all-features --locked")
}

/// Runs scripts of the browser tests' package.
pub fn browser(scripts: &[&str]) -> Result<()> {
    let shell = Shell::in_project("tests/browser");
    ensure!(
        shell.has("npm"),
        "the browser tests need Node.js 20 or later, with npm"
    );
    shell.run("npm", &["ci", "--no-audit", "--no-fund"])?;
    scripts
        .iter()
        .try_for_each(|script| shell.run("npm", &["run", script]))
}
