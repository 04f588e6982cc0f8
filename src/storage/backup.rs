//! One file that holds everything a player has stored.

use serde::{Deserialize, Serialize};

use super::format::{StoredGame, StoredPrefs, VERSION};
use crate::store::{
    Alert,
    profile::{Ledger, Progress, Records},
};

const FORMAT: &str = "gomoku-backup";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    prefs: StoredPrefs,
    results: Ledger,
    #[serde(default)]
    puzzles: Progress,
    games: Vec<StoredGame>,
}

#[derive(Deserialize)]
struct Label {
    version: u32,
}

impl Backup {
    /// None for a file of another kind. An error is a backup of which nothing may be taken.
    pub fn read(bytes: &[u8]) -> Option<Result<Records, Alert>> {
        let text = &gomoku_records::decode(bytes);
        (text.trim_start().starts_with('{') && text.contains(FORMAT)).then(|| {
            if serde_json::from_str(text).is_ok_and(|label: Label| label.version > VERSION) {
                return Err(Alert::NewerBackup);
            }
            let damaged =
                |error: serde_json::Error| Alert::DamagedBackup(error.line(), error.column());
            serde_json::from_str::<Self>(text).map_err(damaged)?.open()
        })
    }

    pub fn open(self) -> Result<Records, Alert> {
        let games = (1..).zip(self.games);
        let games =
            games.map(|(number, game)| game.open_checked().ok_or(Alert::DamagedGame(number)));
        Ok(Records {
            prefs: Some(self.prefs.into()),
            ledger: self.results,
            progress: self.puzzles,
            games: games.collect::<Result<_, _>>()?,
        })
    }
}

impl From<&Records> for Backup {
    fn from(records: &Records) -> Self {
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            prefs: records.prefs.unwrap_or_default().into(),
            results: records.ledger.clone(),
            puzzles: records.progress.clone(),
            games: records.games.iter().filter_map(StoredGame::of).collect(),
        }
    }
}
