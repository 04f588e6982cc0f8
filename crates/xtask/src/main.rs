//! `cargo xtask`: everything a fresh clone needs, with nothing installed but cargo.

mod bindgen;
mod checks;
mod pack;
mod released;
mod seal;
mod serve;
mod shell;
mod split;
mod tools;

use anyhow::Result;
use clap::Parser;

use shell::Shell;

/// Builds, serves and tests the site, installing missing tools under .tools/
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Serve the site and its relay, and rebuild the site when a file changes
    Serve {
        /// The port to listen on
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Build the site into dist/
    Build,
    /// Pack the site as gomoku-site.tar.gz, and this platform's command line and server as gomoku-OS-ARCH.tar.gz
    Release,
    /// Run every check: formatting, lints, unit tests, the released interface and Chromium tests
    Test,
    /// Check only that the released items, flags, protocol commands and links still work
    Released,
    /// Build the site, then run one script of tests/browser/package.json
    Browser {
        /// test, smoke, orca, monkey, bench or screenshots
        script: String,
    },
    /// Stamp a staged build with its release id (trunk calls this)
    #[command(hide = true)]
    Seal,
}

fn main() -> Result<()> {
    if bindgen::is_called_as_wasm_bindgen() {
        return bindgen::run();
    }
    match Task::parse() {
        Task::Serve { port } => serve::run(port),
        Task::Build => trunk(&["build"]),
        Task::Release => {
            trunk(&["build", "--locked"])?;
            pack::site()?;
            pack::programs()
        }
        Task::Test => {
            checks::rust()?;
            released::check()?;
            trunk(&["build"])?;
            released::site()?;
            checks::browser(&["lint", "test"])
        }
        Task::Released => released::check(),
        Task::Browser { script } => {
            trunk(&["build"])?;
            released::site()?;
            serve::build_server()?;
            checks::browser(&[&script])
        }
        Task::Seal => seal::staged_build(),
    }
}

fn trunk(arguments: &[&str]) -> Result<()> {
    let mut shell = Shell::in_project("");
    tools::provide(&mut shell)?;
    shell.run("trunk", arguments)
}
