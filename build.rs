//! Turns the English catalogue into one typed function a message, for `src/text`.

use std::{env, error::Error, fs, path::Path};

const CATALOGUE: &str = "assets/locales/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let code = gomoku_catalogue::functions(&fs::read_to_string(CATALOGUE)?)?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("messages.rs"),
        code,
    )?)
}
