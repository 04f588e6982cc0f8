//! A match's results so far: its terms on the first line, and then one pair of games a line.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{ErrorKind, Write},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};

use super::game::Played;

/// Games by the number of their pair.
pub type Pairs = BTreeMap<u32, [Played; 2]>;

pub struct Journal(File);

impl Journal {
    /// Opens or begins the journal of a match on these `terms`, and returns its games.
    pub fn open(path: &Path, terms: &str) -> Result<(Self, Pairs)> {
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
            "{name} is not this match's journal\nit begins:     {first:.400}\nthis match is: {terms}"
        );
        let mut games = BTreeMap::new();
        for (number, line) in lines {
            let is_sound = |(_, pair): &(_, [Played; 2])| pair.iter().all(Played::is_sound);
            match serde_json::from_str(line).ok().filter(is_sound) {
                Some((pair, played)) => drop(games.insert(pair, played)),
                // A stop cut this line short, and its pair is played again.
                None if !line.ends_with('\n') => {}
                None => bail!("{name}, line {number}, is damaged"),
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
    fn rewrite(path: &Path, terms: &str, games: &Pairs) -> Result<Self> {
        let mut partial = path.as_os_str().to_owned();
        partial.push(".partial");
        fs::write(&partial, format!("{terms}\n"))?;
        let journal = Self(File::options().append(true).open(&partial)?);
        games
            .iter()
            .try_for_each(|(&pair, games)| journal.add(pair, games))?;
        fs::rename(partial, path)?;
        Ok(journal)
    }
}
