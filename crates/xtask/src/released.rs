//! Holds today's code to what the released commit offered.

use std::{collections::BTreeSet, fs};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::{
    shell::{Shell, files, project_path},
    tools,
};

const COMMIT: &str = "817adba";
const SOURCE: &str = "target/released";
const LIBRARIES: &str = "-p gomoku-rules -p gomoku-engine -p gomoku-coach -p gomoku-records";
const DECLARATION: &str = concat!(
    r#"(?s)<pre class="rust item-decl">.*?</pre>"#,
    r#"|<h\d class="code-header">.*?</h\d>"#,
    r#"|<span id="(structfield|variant)\..*?</code>"#,
);

/// Released tests that no longer apply. The node count changes whenever the engine gets
/// better. A command that the brain does not know gets `UNKNOWN`, as the protocol says, and not
/// `ERROR`. A Cyrillic `н8` is now H8. And text is in the one encoding that a library finds
/// likeliest for the whole file. Two tries at a key moment are proved to end otherwise than those
/// tests expect, by wins with quiet moves. `judge --json` also names the opening.
const OUTDATED: [&str; 10] = [
    "judge_applies_each_rule_set_to_a_six",
    "a_missed_win_needs_a_move_that_wins",
    "every_block_of_a_broken_three_is_accepted",
    "the_first_bad_move_is_named_and_never_skipped",
    "each_mistake_gets_one_error_and_the_game_goes_on",
    "the_fingerprint_is_unchanged",
    "each_game_of_a_collection_has_its_own_charset",
    "every_form_of_unicode_reads_alike",
    "half_a_character_is_not_sgf_syntax",
    "xml_declares_its_encoding",
];

pub fn check() -> Result<()> {
    unpack()?;
    let (released, today) = (declarations(SOURCE)?, declarations("")?);
    let lost = Vec::from_iter(released.difference(&today).map(String::as_str));
    ensure!(lost.is_empty(), "changed or gone:\n{}", lost.join("\n"));

    // With the features of `cargo test`, so that nothing is compiled twice. `--bins` would replace
    // this program while it runs.
    let build = "build --workspace --all-features --locked --tests";
    let programs = "--bin gomoku --bin gomoku-train --bin gomoku-server";
    Shell::in_project("").cargo(&format!("{build} {programs}"))?;
    let package = "crates/xtask/released";
    let lock = |folder| project_path(folder).join("Cargo.lock");
    fs::copy(lock(""), lock(package))?;
    Shell::in_project(package).cargo(&format!("test -- --skip {}", OUTDATED.join(" --skip ")))
}

/// Builds the released site for the browser tests, with its own xtask, unless it is there already.
pub fn site() -> Result<()> {
    let stamp = project_path(SOURCE).join(format!("{COMMIT}.built"));
    if stamp.exists() {
        return Ok(());
    }
    unpack()?;
    let mut shell = Shell::in_project(SOURCE);
    tools::provide(&mut shell)?;
    shell.cargo("xtask build")?;
    Ok(fs::write(stamp, "")?)
}

fn unpack() -> Result<()> {
    let (source, archive) = (project_path(SOURCE), format!("{SOURCE}/{COMMIT}.tar"));
    let shell = Shell::in_project("");
    fs::create_dir_all(&source)?;
    let archived = shell.run("git", &["archive", "--output", &archive, COMMIT]);
    archived.context("the released commit is needed: try `git fetch --unshallow`")?;
    shell.run("tar", &["-xf", &archive, "-C", SOURCE])?;
    // In a shared target folder, cargo would take a package for today's of the same version.
    let version = Regex::new(r#"(?m)^(version = "\d+\.\d+\.\d+)"#)?;
    for manifest in ["Cargo.toml", "crates/xtask/Cargo.toml"].map(|name| source.join(name)) {
        let text = fs::read_to_string(&manifest)?;
        fs::write(manifest, &*version.replace(&text, "$1-released"))?;
    }
    Ok(())
}

/// Each public item, signature, field, variant and trait implementation, as rustdoc shows it.
fn declarations(workspace: &str) -> Result<BTreeSet<String>> {
    let docs = project_path("target/doc");
    if docs.exists() {
        fs::remove_dir_all(&docs)?;
    }
    let shell = Shell::in_project(workspace);
    shell.cargo(&format!("doc --no-deps --all-features {LIBRARIES}"))?;

    let declaration = Regex::new(DECLARATION)?;
    let markup = Regex::new(r"<[^>]*>|\s|§")?;
    let parameter = Regex::new(r"([(,]\s*)\w+: ")?;
    let mut found = BTreeSet::new();
    for page in files(&docs)?.iter().filter(|it| it.starts_with("gomoku")) {
        let html = fs::read_to_string(docs.join(page))?;
        let own = html.split("id=\"blanket-implementations\"").next();
        for code in declaration.find_iter(own.unwrap_or_default()) {
            let mut code = code.as_str().to_owned();
            if page.contains("/fn.") || code.contains("class=\"fn\"") {
                code = parameter.replace_all(&code, "$1").into();
            }
            // These may grow, and their members are listed one by one as well.
            if !code.contains("non_exhaustive") && !code.contains("private fields") {
                found.insert(format!("{page}: {}", markup.replace_all(&code, "")));
            }
        }
    }
    ensure!(!found.is_empty(), "rustdoc's markup has changed");
    Ok(found)
}
