//! `gomoku convert`: from any record that the site imports, to the formats that it exports.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use gomoku_records::{
    Library, MAX_BYTES, Study, decode_legacy, read, write_lib, write_lines, write_moves, write_psq,
    write_sgf_study,
};
use gomoku_rules::{Mark, RuleSet, Turn};

use crate::progress;

/// How many lines that stop short are named in one game.
const MOST_OMISSIONS: usize = 10;

/// Convert game records: move lists, links, psq, SGF, RenLib, rif, PlayOK and more, recognised by content
///
/// A game that cannot be read or written is named on standard error and spoils the exit status.
/// The others are still converted. What cannot be kept is named there too.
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

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// One move list a line, a game each
    #[default]
    Moves,
    /// Every line of every game from its start to its end, the main line first
    Lines,
    /// Piskvork records, one after another
    Psq,
    /// An SGF collection, the only format that holds set-up stones
    Sgf,
    /// A RenLib library, in which all the games are merged
    Lib,
}

pub fn run(args: &Args) -> Result<()> {
    let name = || args.file.display().to_string();
    let bytes = contents(&args.file).with_context(name)?;
    let games = read(&bytes, args.rules, &decode_legacy).with_context(name)?;
    let total = games.len();
    let bar = progress::bar(total as u64, "games");
    let mut out = BufWriter::new(io::stdout().lock());
    let mut failures = 0;
    let mut library = Library::default();
    for (number, study) in (1..).zip(bar.wrap_iter(games.studies())) {
        let written = study.map_err(anyhow::Error::from).and_then(|study| {
            write(&study, args.to, &mut library, &mut out)?;
            Ok(losses(&study, args.to))
        });
        match written {
            Ok(losses) => (losses.iter())
                .for_each(|loss| bar.suspend(|| eprintln!("warning: game {number}: {loss}"))),
            Err(error) if total == 1 || error.is::<io::Error>() => return Err(error),
            Err(error) => {
                bar.suspend(|| eprintln!("error: game {number}: {error}"));
                failures += 1;
            }
        }
    }
    bar.finish_and_clear();
    if args.to == Format::Lib {
        out.write_all(&write_lib(&library.finish())?)?;
    }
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

fn write(study: &Study, format: Format, library: &mut Library, out: &mut impl Write) -> Result<()> {
    match format {
        Format::Moves => writeln!(out, "{}", write_moves(&study.record)?)?,
        Format::Lines => write_lines(study)?.try_for_each(|line| writeln!(out, "{line}"))?,
        Format::Psq => write!(out, "{}", write_psq(&study.record)?)?,
        Format::Sgf => write!(out, "{}", write_sgf_study(study))?,
        Format::Lib => library.add(study)?,
    }
    Ok(())
}

/// What the file has and the output lacks, leaving aside names and the like.
fn losses(study: &Study, format: Format) -> Vec<String> {
    let (tree, game) = (&study.tree, &study.record.game);
    let mut losses = Vec::new();
    let is_pass = |node| tree.turn(node) == Some(Turn::Pass);
    match format {
        Format::Sgf | Format::Lib => {}
        _ if game.before_passes() != *game => {
            let number = game.before_passes().moves().len() + 1;
            losses.push(format!(
                "written up to move {number}, a pass: SGF keeps all"
            ));
        }
        Format::Lines if tree.nodes().any(is_pass) => {
            losses.push("a line is written up to its pass: SGF keeps all".into());
        }
        _ => {}
    }
    let omissions = study.omissions.iter();
    losses.extend(
        omissions
            .clone()
            .take(MOST_OMISSIONS)
            .map(|it| study.describe(it).to_string()),
    );
    let untold = omissions.count().saturating_sub(MOST_OMISSIONS);
    losses.extend((untold > 0).then(|| format!("{untold} more lines stop short")));

    let marks = || tree.nodes().flat_map(|node| tree.marks(node));
    let has_notes =
        || marks().next().is_some() || tree.nodes().skip(1).any(|it| !tree.note(it).is_empty());
    let loss = match format {
        Format::Moves | Format::Psq if !study.is_plain() => {
            "only the main line is written, with no notes or marks: SGF keeps all"
        }
        Format::Lines if has_notes() => "notes and marks are not written: SGF keeps them",
        Format::Lib if marks().any(|it| !matches!(it.1, Mark::Circle | Mark::Label(_))) => {
            "every shape becomes RenLib's one mark"
        }
        _ => return losses,
    };
    losses.push(loss.into());
    losses
}
