//! Cuts the page's wasm into parts, at the `#[wasm_split]` functions of `src/bin/app.rs`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use regex_lite::Regex;
use wasm_split_cli_support::{Options, transform};

use crate::shell::{Shell, files, project_path};

const FOLDER: &str = "target/split";
const FIRST_PART: &str = "first.wasm";
/// What the other parts have in common. The splitter numbers it.
const SHARED_PART: &str = "split_shared.wasm";
/// Before a part's name, what the first part imports and calls before it enters that one.
const LOADER: &str = "__wasm_split_load_";

/// Splits a program, and returns the part that is loaded first. A worker has no parts.
pub fn first_part(program: &Path) -> Result<Option<PathBuf>> {
    let wasm = fs::read(program)?;
    if !String::from_utf8_lossy(&wasm).contains(LOADER) {
        return Ok(None);
    }
    let folder = project_path(FOLDER);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let first = folder.join(FIRST_PART);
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
    let done = "(done, data) => wasm.__indirect_function_table.get(done)(data, true)";
    let loader = format!("const $1 = {{ {LOADER}later: {done}, {LOADER}online: {done} }};");
    let import = import.expect("the pattern is valid");
    import.replace_all(script, loader).into_owned()
}

/// Puts the later parts in a site. Trunk optimises only the first.
pub fn write_later_parts(site: &Path) -> Result<()> {
    let (folder, shell) = (project_path(FOLDER), Shell::in_project(""));
    for file in files(&folder)? {
        let part = match file.as_str() {
            name if name == FIRST_PART || !name.ends_with(".wasm") => continue,
            name if name.starts_with("chunk") => site.join(SHARED_PART),
            name => site.join(name),
        };
        fs::copy(folder.join(file), &part)?;
        let part = part.to_string_lossy();
        // A wasm-opt that trunk downloaded is trunk's alone.
        if shell.has("wasm-opt") {
            shell.run("wasm-opt", &["-Oz", "--disable-simd", &part, "-o", &part])?;
        }
    }
    Ok(())
}
