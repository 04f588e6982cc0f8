//! The file that was sent last: reading it, listing its games, and keeping them.

use std::{cell::RefCell, cmp::Reverse, slice};

use gomoku_rules::RuleSet;

use super::{
    import::{Found, OwnGames},
    protocol::{Filter, Response, Row},
    worker::{Answer, Answering, BATCH},
};
use crate::{
    platform::{dates, storage::Unavailable},
    storage::{
        archive::{Archive, Offer},
        backup::Backup,
        card::Facts,
    },
    store::{Alert, GameCopy, Kind, Session, profile::Records},
};

/// How many of a backup's games in progress the page is handed, for a new tab to resume.
const MOST_RESUMED: usize = 4;

/// Its bytes until it is read, and then its games.
#[derive(Default)]
pub struct File {
    bytes: RefCell<Vec<u8>>,
    found: RefCell<Vec<Found>>,
}

impl File {
    pub fn receive(&self, offset: usize, part: Vec<u8>) {
        let mut bytes = self.bytes.borrow_mut();
        bytes.truncate(offset);
        bytes.extend(part);
    }

    pub fn list(&self, filter: &Filter) -> Response {
        let found = self.found.borrow();
        let is_wanted = |found: &Found| match found.copy.as_ref().and_then(|it| it.session.as_ref())
        {
            Some(session) if !filter.name.is_empty() => filter.admits(&Facts::of(session)),
            _ => filter.name.is_empty(),
        };
        let matches = Vec::from_iter((0..).zip(&*found).filter(|(_, found)| is_wanted(found)));
        let (mut listing, shown) = filter.page_of(&matches);
        let rows = shown.iter().map(|&(key, found)| Row {
            key,
            game: found.whole().cloned(),
        });
        listing.rows.extend(rows);
        Response::Listed(listing)
    }
}

impl Answering {
    pub async fn read(&self, rules: RuleSet, name: Option<&str>) -> Answer {
        self.file.found.take();
        let bytes = self.file.bytes.take();
        if let Some(backup) = Backup::read(&bytes) {
            return Ok(self.restore(backup?).await);
        }
        let records = gomoku_records::read(&bytes, rules, &gomoku_records::decode_legacy);
        let studies = records.map_err(Alert::BadRecord)?.studies();
        let own = OwnGames::new(own_games().await.unwrap_or_default());
        let (total, now) = (studies.len(), dates::now());
        for (done, study) in studies.enumerate() {
            let found = Found::new(study, name, &own, now);
            self.file.found.borrow_mut().push(found);
            if done.is_multiple_of(BATCH) {
                self.report(done, total);
            }
        }
        if total != 1 {
            return Ok(Response::Several);
        }
        self.file.found.borrow()[0].whole()?;
        self.open(0).await
    }

    /// If the archive cannot take the game, it opens all the same, and waits in the page.
    pub async fn open(&self, index: usize) -> Answer {
        let (mut copy, warning) = {
            let found = self.file.found.borrow();
            let found = found.get(index).ok_or(Alert::UnreadableFile)?;
            let trouble = found.trouble.clone().unwrap_or(Alert::UnreadableFile);
            (found.copy.clone().ok_or(trouble)?, found.warning())
        };
        loop {
            let kept = self.keep(slice::from_ref(&copy), Offer::Asked).await;
            let kept = kept.unwrap_or_default().0.pop();
            match kept.as_ref().and_then(|kept| beside(&copy, kept)) {
                Some(next) => copy = next,
                None => {
                    let (is_kept, copy) = (kept.is_some(), kept.unwrap_or(copy));
                    return Ok(Response::Game {
                        copy,
                        is_kept,
                        warning,
                    });
                }
            }
        }
    }

    pub async fn keep_file(&self) -> Response {
        let (whole, cut, total) = {
            let found = self.file.found.borrow();
            let whole = Vec::from_iter(found.iter().flat_map(Found::whole).cloned());
            (
                whole,
                found.iter().filter_map(Found::warning).count(),
                found.len(),
            )
        };
        let (standing, added) = self.keep_all(&whole).await;
        Response::Added {
            added,
            cut,
            unreadable: total - whole.len(),
            unstored: whole.len() - standing.len(),
            rest: None,
        }
    }

    /// The rest of a profile comes back whatever becomes of its games.
    async fn restore(&self, mut records: Records) -> Response {
        let (standing, added) = self.keep_all(&records.games).await;
        let unstored = records.games.len() - standing.len();
        if unstored == 0 {
            records.games = standing;
        }
        let games = &mut records.games;
        games.retain(|copy| copy.session.as_ref().is_some_and(|it| it.is_in_progress()));
        games.sort_by_key(|copy| Reverse(copy.session.as_ref().map(|it| it.played_at)));
        games.truncate(MOST_RESUMED);
        Response::Added {
            added,
            cut: 0,
            unreadable: 0,
            unstored,
            rest: Some(Backup::from(&records)),
        }
    }

    /// Stores as many batches as there is room for.
    async fn keep_all(&self, copies: &[GameCopy]) -> (Vec<GameCopy>, usize) {
        let (mut standing, mut added) = (Vec::new(), 0);
        for (done, batch) in (0..).step_by(BATCH).zip(copies.chunks(BATCH)) {
            self.report(done, copies.len());
            let (kept, listed) = self.keep(batch, Offer::Asked).await.unwrap_or_default();
            standing.extend(kept);
            added += listed;
        }
        (standing, added)
    }
}

/// A file opens as it is. If the player has worked on its study since, it gets the next id.
fn beside(copy: &GameCopy, kept: &GameCopy) -> Option<GameCopy> {
    let (study, stored) = (copy.session.as_ref()?, &kept.session.as_ref()?.tree);
    let has_changed = study.kind == Kind::Analysis
        && kept.revision != copy.revision
        && (stored.start(), stored.pack()) != (study.tree.start(), study.tree.pack());
    let next = || Session {
        id: study.id + 1,
        ..Session::clone(study)
    };
    has_changed.then(|| GameCopy::after(None, next().into()))
}

async fn own_games() -> Result<Vec<GameCopy>, Unavailable> {
    let archive = Archive::open().await?;
    let is_own = |facts: &Facts| !matches!(facts.kind, Kind::Imported | Kind::Analysis);
    let mut cards = archive.cards().await?;
    cards.retain(|card| card.facts.as_ref().is_some_and(is_own));
    archive
        .copies(&Vec::from_iter(cards.iter().map(|card| card.id)), &[])
        .await
}
