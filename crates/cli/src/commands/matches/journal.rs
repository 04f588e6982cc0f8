//! A match's results so far: its terms on the first line, and then one pair of games a line.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{ErrorKind, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use super::game::Played;

pub struct Journal(File);

impl Journal {
    /// Opens or begins the journal of a match on these `terms`, and returns its games by pair.
    pub fn open(path: &Path, terms: &str) -> Result<(Self, BTreeMap<u32, [Played; 2]>)> {
        let name = path.display();
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| format!("cannot read {name}"))?,
        };
        let text = gomoku_records::decode(&bytes);
        let mut lines = (1..)
            .zip(text.split_inclusive('\n'))
            .filter(|it| !it.1.trim().is_empty());
        let first = lines.next().map_or(terms, |line| line.1.trim());
        ensure!(
            first == terms,
            "{name} is not this match's journal: it begins {first:.300}"
        );
        let mut games = BTreeMap::new();
        for (number, line) in lines {
            match serde_json::from_str(line) {
                Ok((pair, played)) => drop(games.insert(pair, played)),
                // A stop cut this line short, and its pair is played again.
                Err(_) if !line.ends_with('\n') => {}
                Err(error) => {
                    return Err(error).context(format!("{name}, line {number}, is damaged"));
                }
            }
        }
        let journal =
            Self::rewrite(path, terms, &games).with_context(|| format!("cannot write {name}"))?;
        Ok((journal, games))
    }

    pub fn add(&self, pair: u32, games: &[Played; 2]) -> Result<()> {
        // One write, so that two threads' lines cannot mingle.
        let line = serde_json::to_string(&(pair, games))? + "\n";
        Ok((&self.0).write_all(line.as_bytes())?)
    }

    /// Leaves whole lines in UTF-8 to add to, however the file was cut or saved.
    fn rewrite(path: &Path, terms: &str, games: &BTreeMap<u32, [Played; 2]>) -> Result<Self> {
        let partial = path.with_extension("partial");
        fs::write(&partial, format!("{terms}\n"))?;
        let journal = Self(File::options().append(true).open(&partial)?);
        games
            .iter()
            .try_for_each(|(&pair, games)| journal.add(pair, games))?;
        fs::rename(partial, path)?;
        Ok(journal)
    }
}
