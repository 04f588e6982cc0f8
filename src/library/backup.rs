//! One file that holds everything a player has stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    store::{Ledger, Prefs, Progress, Session},
    text,
};

const FORMAT: &str = "gomoku-backup";
const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    pub prefs: Prefs,
    pub results: Rc<Ledger>,
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    pub puzzles: Rc<Progress>,
    pub games: Vec<Rc<Session>>,
}

#[derive(Deserialize)]
struct Label {
    version: u32,
}

impl Backup {
    pub fn new(
        prefs: Prefs,
        results: Rc<Ledger>,
        puzzles: Rc<Progress>,
        games: Vec<Rc<Session>>,
    ) -> Self {
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            prefs,
            results,
            puzzles,
            games,
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// `None` is a file of another kind. An error is a backup of which nothing may be taken.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, String>> {
        let text = gomoku_records::unicode(bytes).ok()?;
        let is_backup = text.trim_start().starts_with('{') && text.contains(FORMAT);
        is_backup.then(|| {
            if serde_json::from_str(&text).is_ok_and(|label: Label| label.version > VERSION) {
                return Err(text::backup_is_newer().to_owned());
            }
            let backup: Self = serde_json::from_str(&text)
                .map_err(|error| text::backup_is_damaged(&error.line(), &error.column()))?;
            match backup.games.iter().position(|game| !game.is_sound()) {
                Some(index) => Err(text::backup_game_is_damaged(&(index + 1))),
                None => Ok(backup),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_FORMAT: &str = include_str!("../../tests/stored/backup-v1.json");

    fn read(text: &str) -> Result<Backup, String> {
        Backup::read(text.as_bytes()).unwrap()
    }

    #[test]
    fn the_first_format_opens_whole_however_it_was_saved_again() {
        let backup = read(FIRST_FORMAT).unwrap();
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&backup.write()), json(FIRST_FORMAT));
        let notepad = format!("\u{feff}{}", FIRST_FORMAT.replace('\n', "\r\n"));
        let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&notepad).unwrap(), backup);
        assert_eq!(Backup::read(&utf16), Some(Ok(backup)));
    }

    #[test]
    fn a_bad_backup_is_refused_with_its_cause() {
        let harmed = |sound, harmed| read(&FIRST_FORMAT.replacen(sound, harmed, 1)).unwrap_err();
        assert!(harmed("\"version\": 1", "\"version\": 2").contains("newer version"));
        assert!(harmed("\"h9\"", "\"h8\"").contains("Game 1 "));
        assert!(read(&FIRST_FORMAT[..200]).unwrap_err().contains("line "));
        assert_eq!(Backup::read(b"h8 i9"), None);
    }
}
