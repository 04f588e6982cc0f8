//! Cuts the page's wasm in two, at the `#[wasm_split]` function of `src/bin/app.rs`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use regex_lite::Regex;
use wasm_split_cli_support::{Options, transform};

use crate::shell::{Shell, project_path};

const FOLDER: &str = "target/split";
const LATER_PART: &str = "split_later.wasm";
/// What the first part imports, and calls before it enters the later one.
const LOADER: &str = "__wasm_split_load_later";

/// Splits a program, and returns the part that is loaded first. A worker has no parts.
pub fn first_part(program: &Path) -> Result<Option<PathBuf>> {
    let wasm = fs::read(program)?;
    if !String::from_utf8_lossy(&wasm).contains(LOADER) {
        return Ok(None);
    }
    let folder = project_path(FOLDER);
    let first = folder.join("first.wasm");
    let mut options = Options::new(&wasm);
    options.output_dir = &folder;
    options.main_out_path = &first;
    transform(options).map_err(|error| anyhow!("splitting {}: {error:#}", program.display()))?;
    Ok(Some(first))
}

/// The splitter's own loader has no time limit, and knows no release folder. So the page links the
/// part itself, in `src/platform/code.rs`, and this loader only says that it is there.
pub fn with_loader(script: &str) -> String {
    let import = Regex::new(r#"import \* as (\w+) from ["']\./__wasm_split\.js["'];?"#);
    let loader = format!(
        "const $1 = {{ {LOADER}: (done, data) => wasm.__indirect_function_table.get(done)(data, true) }};"
    );
    let import = import.expect("the pattern is valid");
    import.replace_all(script, loader).into_owned()
}

/// Puts the later part in a site. Trunk optimises only the first.
pub fn write_later_part(site: &Path) -> Result<()> {
    let part = site.join(LATER_PART);
    fs::copy(project_path(FOLDER).join(LATER_PART), &part)?;
    let (shell, part) = (Shell::in_project(""), part.to_string_lossy());
    // A wasm-opt that trunk downloaded is trunk's alone.
    if shell.has("wasm-opt") {
        shell.run("wasm-opt", &["-Oz", "--disable-simd", &part, "-o", &part])?;
    }
    Ok(())
}
