//! `gomoku convert`: from any record that the site imports, to the formats that it exports.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use gomoku_records::{
    MAX_BYTES, ReadError, Record, decode_legacy, read, write_moves, write_psq, write_sgf,
};
use gomoku_rules::RuleSet;

use crate::progress;

/// Convert game records: move lists, links, psq, SGF, rif or PlayOK, recognised by content
///
/// A game that cannot be read or written is named on standard error and spoils the exit status.
/// The others are still converted.
#[derive(clap::Args)]
pub struct Args {
    /// The file to read, or - for standard input
    file: PathBuf,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    to: Format,
    /// The rules of a record that names none: freestyle, standard or renju
    #[arg(long, default_value_t)]
    rules: RuleSet,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// One move list a line, a game each
    #[default]
    Moves,
    /// Piskvork records, one after another
    Psq,
    /// An SGF collection, the only format that holds set-up stones
    Sgf,
}

pub fn run(args: &Args) -> Result<()> {
    let name = || args.file.display().to_string();
    let bytes = contents(&args.file).with_context(name)?;
    let games = read(&bytes, args.rules, &decode_legacy).with_context(name)?;
    let total = games.len();
    let bar = progress::bar(total as u64, "games");
    let mut out = BufWriter::new(io::stdout().lock());
    let mut failures = 0;
    for (number, record) in (1..).zip(bar.wrap_iter(games)) {
        if let Some(pass) = record.as_ref().ok().and_then(|record| record.pass) {
            bar.suspend(|| eprintln!("warning: game {number}: read up to move {pass}, a pass"));
        }
        match write(record, args.to) {
            Ok(text) => writeln!(out, "{}", text.trim_end())?,
            Err(error) if total == 1 => return Err(error),
            Err(error) => {
                bar.suspend(|| eprintln!("error: game {number}: {error}"));
                failures += 1;
            }
        }
    }
    bar.finish_and_clear();
    out.flush()?;
    let summary = format!("{failures} of {total} games could not be converted");
    ensure!(failures == 0, summary);
    Ok(())
}

fn contents(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn write(record: Result<Record, ReadError>, format: Format) -> Result<String> {
    Ok(match format {
        Format::Moves => write_moves(&record?)?,
        Format::Psq => write_psq(&record?)?,
        Format::Sgf => write_sgf(&record?),
    })
}
