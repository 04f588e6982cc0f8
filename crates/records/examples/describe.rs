//! Prints what is read from a file, a game a line: `cargo run --example describe FILE`.

use std::{env, error::Error, fs, process::ExitCode};

use gomoku_records::{decode_legacy, link, read};
use gomoku_rules::RuleSet;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let bytes = fs::read(env::args_os().nth(1).ok_or("usage: describe FILE")?)?;
    let mut status = ExitCode::SUCCESS;
    for game in read(&bytes, RuleSet::default(), &decode_legacy).map_err(|why| why.to_string())? {
        match game {
            Ok(record) => {
                let (fragment, verdict) = (link::to_fragment(&record.game), record.verdict());
                println!(
                    "{fragment} {:?} {:?} {verdict:?}",
                    record.black, record.white
                );
            }
            Err(why) => {
                eprintln!("{why}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
