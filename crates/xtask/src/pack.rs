//! The archives of a release.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
};

use anyhow::Result;

use crate::shell::{Shell, project_path};

const BUILT: &str = "target/release";

pub fn site() -> Result<()> {
    Shell::in_project("").run("tar", &["-czf", "gomoku-site.tar.gz", "-C", "dist", "."])
}

/// The server, and the command line twice, since Piskvork runs only a file whose name starts with `pbrain-`.
pub fn programs() -> Result<()> {
    let shell = Shell::in_project("");
    shell.cargo("build --release --locked -p gomoku-cli")?;
    shell.cargo("build --release --locked -p gomoku-server")?;
    let [program, brain, server] =
        ["gomoku", "pbrain-gomoku", "gomoku-server"].map(|name| format!("{name}{EXE_SUFFIX}"));
    let built = project_path(BUILT);
    fs::copy(built.join(&program), built.join(&brain))?;
    let archive = format!("gomoku-{OS}-{ARCH}.tar.gz");
    shell.run(
        "tar",
        &[
            "-czf", &archive, "LICENSE", "-C", BUILT, &program, &brain, &server,
        ],
    )
}
