//! The games of a file, as copies that the archive can take.

use std::collections::HashMap;

use gomoku_records::{ReadError, Study};
use gomoku_rules::format_moves;

use crate::platform::dates;
use crate::store::{Alert, GameCopy, Kind, Session, moves_id, sound_part};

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
    pub fn new(
        read: Result<Study, ReadError>,
        name: Option<&str>,
        own: &OwnGames,
        now: u64,
    ) -> Self {
        let (study, trouble) = match read {
            Ok(study) => {
                let trouble = shortfall(&study);
                (Some(study), trouble)
            }
            Err(error) => (
                sound_part(&error).cloned().map(Study::from),
                Some(Alert::BadRecord(error)),
            ),
        };
        let copy = study.map(|study| {
            let record = &study.record;
            // An export of the player's own game names the computer at most.
            let may_be_own =
                (record.black.is_none() || record.white.is_none()) && Session::is_game(&study);
            if let Some(known) = own.0.get(&moves_id(&record.game)).filter(|_| may_be_own) {
                return known.clone();
            }
            // It is listed by the day on which it was played, where the record tells that.
            let played = record.date.as_deref().and_then(dates::parse).unwrap_or(now);
            let mut session = Session::imported(study, played);
            let header = &mut session.header;
            if session.kind == Kind::Analysis
                && [&header.title, &header.black, &header.white] == [&None; 3]
            {
                header.title = name.map(String::from);
            }
            GameCopy::after(None, session.into())
        });
        Self { copy, trouble }
    }

    /// What the player should know of a game that opens all the same.
    pub fn warning(&self) -> Option<Alert> {
        self.trouble
            .clone()
            .filter(|it| !matches!(it, Alert::BadRecord(_)))
    }

    /// The game, unless part of it could not be read.
    pub fn whole(&self) -> Result<&GameCopy, Alert> {
        match (&self.copy, &self.trouble) {
            (_, Some(error @ Alert::BadRecord(_))) => Err(error.clone()),
            (copy, _) => copy.as_ref().ok_or(Alert::UnreadableFile),
        }
    }
}

fn shortfall(study: &Study) -> Option<Alert> {
    let first = study.omissions.first()?;
    let moves = format_moves(study.tree.game(first.node).moves());
    Some(Alert::LinesCut(
        study.omissions.len(),
        moves,
        first.fault.clone(),
    ))
}
