//! Finds or installs what trunk needs: the wasm target, trunk itself, wasm-opt and wasm-bindgen.

use std::path::Path;

use anyhow::{Context, Result};

use crate::{
    bindgen,
    shell::{Shell, project_path},
};

const WASM: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
const CONDA_RUST_VERSION: &str = "1.96";

pub fn provide(shell: &mut Shell) -> Result<()> {
    for folder in ["rust", "trunk", "binaryen"] {
        shell.prefer(project_path(".tools").join(folder).join("bin"));
    }
    wasm_target(shell)?;
    trunk(shell)?;
    // Without micromamba, trunk downloads wasm-opt by itself.
    if !shell.has("wasm-opt") && shell.has("micromamba") {
        conda(shell, "binaryen", &["binaryen"])?;
    }
    shell.prefer(bindgen::install()?);
    Ok(())
}

fn wasm_target(shell: &Shell) -> Result<()> {
    let libraries = shell.read("rustc", &["--print", "target-libdir", "--target", WASM])?;
    if Path::new(&libraries).exists() || shell.run("rustup", &["target", "add", WASM]).is_ok() {
        return Ok(());
    }
    let rust = format!("rust={CONDA_RUST_VERSION}");
    let target = format!("rust-std-{WASM}={CONDA_RUST_VERSION}");
    conda(shell, "rust", &[&rust, &target])
        .with_context(|| format!("neither rustup nor micromamba could install {WASM}"))
}

fn trunk(shell: &Shell) -> Result<()> {
    let package = format!("trunk={TRUNK_VERSION}");
    if shell.has("trunk") || shell.has("micromamba") && conda(shell, "trunk", &[&package]).is_ok() {
        return Ok(());
    }
    eprintln!("Compiling trunk. This takes a few minutes, once.");
    let package = format!("trunk@{TRUNK_VERSION}");
    let arguments = ["install", &package, "--locked", "--root", ".tools/trunk"];
    shell.run("cargo", &arguments)
}

fn conda(shell: &Shell, folder: &str, packages: &[&str]) -> Result<()> {
    let prefix = project_path(".tools").join(folder);
    let prefix = prefix.to_string_lossy();
    let create = ["create", "-y", "-q", "-c", "conda-forge", "-p", &prefix];
    shell.run("micromamba", &[&create[..], packages].concat())
}
