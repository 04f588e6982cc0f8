//! The games of a file, as copies that the archive can take.

use std::collections::HashMap;

use gomoku_records::{ReadError, Record};

use crate::platform::dates;
use crate::store::{Alert, GameCopy, Session, moves_id, sound_part};

/// The player's own games, by their moves.
pub struct OwnGames(HashMap<u64, GameCopy>);

impl OwnGames {
    pub fn new(copies: Vec<GameCopy>) -> Self {
        let key = |copy: &GameCopy| Some(moves_id(&copy.session.as_ref()?.game()));
        Self(
            copies
                .into_iter()
                .filter_map(|copy| Some((key(&copy)?, copy)))
                .collect(),
        )
    }
}

/// One game of a file: as much as could be read, and what stopped the reading.
pub struct Found {
    pub copy: Option<GameCopy>,
    pub trouble: Option<Alert>,
}

impl Found {
    pub fn new(read: Result<Record, ReadError>, own: &OwnGames, now: u64) -> Self {
        let (record, trouble) = match &read {
            Ok(record) => (Some(record), record.pass.map(Alert::StoppedAtPass)),
            Err(error) => (sound_part(error), Some(Alert::BadRecord(error.clone()))),
        };
        let copy = record.map(|record| {
            // An export of the player's own game names the computer at most.
            let may_be_own = record.black.is_none() || record.white.is_none();
            let known = own.0.get(&moves_id(&record.game)).filter(|_| may_be_own);
            // It is listed by the day on which it was played, where the record tells that.
            let played = record.date.as_deref().and_then(dates::parse).unwrap_or(now);
            let fresh = || GameCopy::after(None, Session::imported(record, played).into());
            known.cloned().unwrap_or_else(fresh)
        });
        Self { copy, trouble }
    }

    /// The game, unless part of it could not be read.
    pub fn whole(&self) -> Result<&GameCopy, Alert> {
        match (&self.copy, &self.trouble) {
            (_, Some(error @ Alert::BadRecord(_))) => Err(error.clone()),
            (copy, _) => copy.as_ref().ok_or(Alert::UnreadableFile),
        }
    }
}
