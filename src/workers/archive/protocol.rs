//! What the page asks of the archive worker, and what it answers.

use gomoku_engine::Level;
use gomoku_rules::{Game, RuleSet};
use serde::{Deserialize, Serialize};

use super::positions::Continuation;
use crate::{
    storage::{backup::Backup, card::Facts},
    store::{Alert, GameCopy, GameId, GameResult, Kind, profile::Entry},
};

/// How many games are listed at a time.
pub const PAGE: usize = 20;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Keep(Vec<GameCopy>),
    Results,
    List(List, Filter),
    /// The part of a file that starts at this offset. In parts, the page never holds it whole.
    Part(usize, #[serde(with = "serde_bytes")] Vec<u8>),
    /// Reads that file, be it records or a backup. Some records name no rules, and a study with
    /// no title takes the file's name.
    Read(RuleSet, Option<String>),
    /// Keeps one game of the file that was read last.
    Open(usize),
    /// Keeps all of them.
    KeepFile,
    /// With all of a profile but its games, and the copies that the tab holds.
    BackUp(Backup, Vec<GameCopy>),
    /// Sees whether another tab has added or deleted games, before positions are looked up.
    Survey,
    /// The games that reached this one's position, with rows for so many of them. A bare position
    /// cannot be sent once it has a five.
    LookUp(Box<Game>, usize),
}

#[derive(Serialize, Deserialize)]
pub enum Response {
    /// So many games done, of so many.
    Progress(usize, usize),
    /// Of the games that it was sent: those that it now holds, and any later copies that it has.
    Kept(Vec<GameId>, Vec<GameCopy>),
    Reached(Reached),
    Results(Vec<Entry>),
    Listed(Listing),
    /// A game of the file, and any warning about it.
    Game {
        copy: GameCopy,
        is_kept: bool,
        warning: Option<Alert>,
    },
    /// The file holds several games, which can now be listed.
    Several,
    /// So many games were added, stop short, could not be read, and could not be stored. A backup
    /// brings the rest of its profile, with the games that are in progress.
    Added {
        added: usize,
        cut: usize,
        unreadable: usize,
        unstored: usize,
        rest: Option<Backup>,
    },
    /// The file, how many games it holds, and how many it lacks unless that is unknown.
    BackedUp(String, usize, Option<usize>),
    Refused(Alert),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum List {
    Archive,
    /// The games of the file that was read last.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Computer,
    Level(Level),
    TwoPlayers,
    /// Two players, on one device or by link.
    Friends,
    Kind(Kind),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub origin: Option<Origin>,
    pub rules: Option<RuleSet>,
    pub result: Option<GameResult>,
    /// Part of a player's name, or of a title.
    pub name: String,
    pub page: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub rows: Vec<Row>,
    /// The page asked for, or the last one if that is past the end.
    pub page: usize,
    pub matches: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The game's id, or its place in the file.
    pub key: u64,
    /// Of a study, only the main line.
    pub game: Result<GameCopy, Alert>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reached {
    pub count: usize,
    pub next: Vec<Continuation>,
    /// The latest games, as a [`Row`] has them, each with the moves that it took to get there.
    pub games: Vec<(GameCopy, usize)>,
}

impl Filter {
    pub(super) fn admits(&self, facts: &Facts) -> bool {
        let is_counted = facts.kind == Kind::Counted;
        let is_from = |origin| match origin {
            Origin::Computer => is_counted && facts.level.is_some(),
            Origin::Level(level) => is_counted && facts.level == Some(level),
            Origin::TwoPlayers => is_counted && facts.level.is_none(),
            Origin::Friends => {
                matches!(facts.kind, Kind::Link | Kind::Online)
                    || is_counted && facts.level.is_none()
            }
            Origin::Kind(kind) => facts.kind == kind,
        };
        self.origin.is_none_or(is_from)
            && self.rules.is_none_or(|rules| facts.rules == rules)
            && self.result.is_none_or(|result| facts.result == result)
            && facts.names.contains(&self.name.trim().to_lowercase())
    }

    /// The listing to show, still without its rows, and its share of `matches`.
    pub(super) fn page_of<'a, T>(&self, matches: &'a [T]) -> (Listing, &'a [T]) {
        let page = self.page.min(matches.len().saturating_sub(1) / PAGE);
        let listing = Listing {
            rows: Vec::new(),
            page,
            matches: matches.len(),
        };
        (listing, matches.chunks(PAGE).nth(page).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Session, Setup};

    #[test]
    fn every_part_of_a_filter_must_match() {
        let mut session = Session::new(1, Kind::Counted, Setup::default());
        session.header.white = Some("Åsa".into());
        let admits = |change: fn(&mut Filter)| {
            let mut filter = Filter::default();
            change(&mut filter);
            filter.admits(&Facts::of(&session))
        };
        assert!(admits(
            |it| it.origin = Some(Origin::Level(Level::default()))
        ));
        assert!(admits(|it| it.name = " ÅS".into()));
        assert!(!admits(|it| it.name = "Bo".into()));
        assert!(!admits(|it| it.origin = Some(Origin::TwoPlayers)));
        assert!(!admits(|it| it.rules = Some(RuleSet::Renju)));
        assert!(!admits(|it| it.result = Some(GameResult::Win)));
    }

    #[test]
    fn a_page_past_the_end_is_the_last() {
        let filter = Filter {
            page: 9,
            ..Filter::default()
        };
        let page = |count| {
            let matches = vec![0; count];
            let (listing, shown) = filter.page_of(&matches);
            (listing.page, shown.len())
        };
        assert_eq!([PAGE + 1, PAGE, 0].map(page), [(1, 1), (0, PAGE), (0, 0)]);
    }
}
