//! Stands in for the `wasm-bindgen` program, whose version must match the lock file exactly.

use std::{env, fs, mem, path::PathBuf};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

use crate::{shell::project_path, split};

const NAME: &str = "wasm-bindgen";

/// Copies this program under that name, and returns the folder to put on the path.
pub fn install() -> Result<PathBuf> {
    let folder = project_path(".tools").join("bindgen");
    fs::create_dir_all(&folder)?;
    let copy = folder.join(NAME).with_extension(env::consts::EXE_EXTENSION);
    fs::copy(env::current_exe()?, &copy).with_context(|| format!("writing {}", copy.display()))?;
    Ok(folder)
}

pub fn is_called_as_wasm_bindgen() -> bool {
    env::current_exe().is_ok_and(|path| path.file_stem().is_some_and(|stem| stem == NAME))
}

/// Answers the arguments that trunk passes.
pub fn run() -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.omit_default_module_path(false);
    let (mut input, mut out_dir) = (None, None);
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("{NAME} {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--out-dir", folder) => out_dir = Some(folder.to_owned()),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--no-typescript", _) => _ = bindgen.typescript(false),
            (flag, _) if flag.starts_with("--") => bail!("{argument} is not supported"),
            _ => input = Some(PathBuf::from(&argument)),
        }
    }
    let out_dir = PathBuf::from(out_dir.context("--out-dir is missing")?);
    let input = input.context("the wasm file is missing")?;
    let first_part = split::first_part(&input)?;
    // The later part imports the memory, the table and the stack pointer.
    bindgen.keep_lld_exports(first_part.is_some());
    bindgen.input_path(first_part.unwrap_or(input));
    let mut output = bindgen.generate_output()?;
    let mut code = output.js().to_owned();
    // Each import's name ends in a hash, which does not compress and is in both files.
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        if import.name.starts_with("__wbg_") {
            let long = mem::replace(&mut import.name, format!("i{number}"));
            code = code.replace(&long, &import.name);
        }
    }
    output.emit(&out_dir)?;

    let script = out_dir.join(bindgen.stem()?).with_extension("js");
    // Trunk's minifier cannot parse the first form, and would leave the whole script as it is.
    let code = code.replace(
        "export { initSync, __wbg_init as default };",
        "export default __wbg_init;",
    );
    Ok(fs::write(script, split::with_loader(&code))?)
}
