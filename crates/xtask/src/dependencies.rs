//! Checks that every dependency is used, and that its licence suits an MIT project.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::shell::{Shell, project_path};

const LICENCES: [&str; 10] = [
    "MIT",
    "MIT-0",
    "Apache-2.0",
    "Apache-2.0 WITH LLVM-exception",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

pub fn check() -> Result<()> {
    let mut faults = Vec::new();
    for line in tree(&project_path(""), &["--workspace", "--format", "{p}|{l}|"])?.lines() {
        if let [package, licence, _] = line.split('|').collect::<Vec<_>>()[..]
            && !is_allowed(licence)
        {
            faults.push(format!("{package} has the licence \"{licence}\""));
        }
    }
    let crates = fs::read_dir(project_path("crates"))?
        .flatten()
        .map(|entry| entry.path());
    for folder in crates.chain([project_path("")]) {
        let code = code_in(&folder);
        let direct = tree(&folder, &["--depth=1"])?;
        for name in direct
            .lines()
            .skip(1)
            .filter_map(|line| line.split(' ').next())
        {
            if !code.contains(&format!("{}::", name.replace('-', "_"))) {
                faults.push(format!("{} does not use {name}", folder.display()));
            }
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn tree(package: &Path, options: &[&str]) -> Result<String> {
    let flat = [
        "tree",
        "--locked",
        "--all-features",
        "--target=all",
        "--prefix=none",
    ];
    let tree =
        Shell::in_project(&package.to_string_lossy()).read("cargo", &[&flat, options].concat())?;
    ensure!(
        !tree.is_empty(),
        "`cargo tree` failed in {}",
        package.display()
    );
    Ok(tree)
}

/// Each part of an SPDX `AND` needs one allowed choice.
fn is_allowed(expression: &str) -> bool {
    let expression = expression.replace(['(', ')'], "").replace('/', " OR ");
    let has_choice = |part: &str| {
        part.split(" OR ")
            .any(|name| LICENCES.contains(&name.trim()))
    };
    expression.split(" AND ").all(has_choice)
}

/// All the Rust of one package.
fn code_in(package: &Path) -> String {
    let places =
        ["build.rs", "src", "tests", "examples"].map(|place| WalkDir::new(package.join(place)));
    let files = places.into_iter().flatten().flatten();
    let rust = files.filter(|file| file.path().extension().is_some_and(|it| it == "rs"));
    rust.filter_map(|file| fs::read_to_string(file.path()).ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_licence_that_cannot_be_avoided_must_be_allowed() {
        assert!(
            [
                "MIT/Apache-2.0",
                "GPL-3.0 OR MIT",
                "(MIT OR Apache-2.0) AND Zlib"
            ]
            .map(is_allowed)
                == [true; 3]
        );
        assert!(["", "GPL-3.0", "MIT AND GPL-3.0"].map(is_allowed) == [false; 3]);
    }
}
