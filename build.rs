//! Turns the English catalogue into one typed function a message, for `src/text`, and links the
//! page so that it can be split.

use std::{env, error::Error, fs, path::Path};

const CATALOGUE: &str = "assets/locales/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let code = gomoku_catalogue::functions(&fs::read_to_string(CATALOGUE)?)?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("messages.rs"),
        code,
    )?)
}
