//! Runs programs in the project, with the project's own tools first on the path.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Child, Command},
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// A path inside the project.
pub fn project_path(relative: &str) -> PathBuf {
    let mut above = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let root = above.nth(2).expect("xtask lives in crates/xtask");
    root.join(relative)
}

/// Every file under `folder`, as a relative URL, in a fixed order.
pub fn files(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let relative = entry.path().strip_prefix(folder)?;
            files.push(relative.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

pub struct Shell {
    directory: PathBuf,
    path: Vec<PathBuf>,
}

impl Shell {
    pub fn in_project(directory: &str) -> Self {
        Self {
            directory: project_path(directory),
            path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
        }
    }

    pub fn prefer(&mut self, directory: PathBuf) {
        self.path.insert(0, directory);
    }

    pub fn has(&self, program: &str) -> bool {
        self.command(program).is_ok()
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Result<()> {
        let line = format!("{program} {}", arguments.join(" "));
        eprintln!("» {line}");
        let status = self.command(program)?.args(arguments).status()?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    /// Starts a program, and does not wait for it.
    pub fn start(&self, program: &str, arguments: &[&str]) -> Result<Child> {
        eprintln!("» {program} {}", arguments.join(" "));
        Ok(self.command(program)?.args(arguments).spawn()?)
    }

    pub fn cargo(&self, arguments: &str) -> Result<()> {
        self.run("cargo", &Vec::from_iter(arguments.split(' ')))
    }

    /// What a program prints.
    pub fn read(&self, program: &str, arguments: &[&str]) -> Result<String> {
        let output = self.command(program)?.args(arguments).output()?;
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }

    fn command(&self, program: &str) -> Result<Command> {
        let path: OsString = env::join_paths(&self.path)?;
        let found = which::which_in(program, Some(&path), &self.directory)
            .with_context(|| format!("{program} is not installed"))?;
        let mut command = Command::new(found);
        command.current_dir(&self.directory).env("PATH", path);
        // The released source and its tests reuse the libraries that are already compiled.
        command.env("CARGO_TARGET_DIR", project_path("target"));
        // What cargo tells this program would mislead the cargo that it starts, and make that
        // one rebuild whatever watches these variables.
        let told_by_cargo = ["CARGO_PKG_", "CARGO_MANIFEST_"];
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text == "CARGO" || told_by_cargo.iter().any(|start| text.starts_with(start)) {
                command.env_remove(name);
            }
        }
        // Trunk takes only `true` or `false` here, and the convention is any value.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        Ok(command)
    }
}
