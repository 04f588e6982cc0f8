//! The few facts of a game that lists are filtered and sorted by.

use gomoku_engine::Level;
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::{Filter, Origin, PAGE};
use crate::store::{Kind, Session, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: u64,
    pub updated_at: u64,
    /// None once the game is deleted. The card stays, so that no older copy brings the game back.
    pub facts: Option<Facts>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    kind: Kind,
    level: Option<Level>,
    rules: RuleSet,
    verdict: Verdict,
    names: String,
}

/// Who offers a game to the archive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    /// The page, as play goes on.
    Automatic,
    /// The player, from a file. That brings back a deleted game.
    Asked,
}

impl Card {
    /// A game that was undone to its start has a card, and no place in the list.
    pub fn of(session: &Session) -> Self {
        let facts = session.is_worth_keeping().then(|| Facts {
            kind: session.kind,
            level: session.setup.opponent(),
            rules: session.setup.rules,
            verdict: session.verdict(),
            names: names(session),
        });
        Self {
            id: session.id,
            updated_at: session.updated_at,
            facts,
        }
    }

    pub fn yields_to(&self, session: &Session, offer: Offer) -> bool {
        self.updated_at < session.updated_at || offer == Offer::Asked && self.facts.is_none()
    }
}

/// The players' names, as they are searched.
pub fn names(session: &Session) -> String {
    let names = [&session.header.black, &session.header.white].into_iter();
    let names: Vec<_> = names.flatten().map(|name| name.to_lowercase()).collect();
    names.join("\n")
}

impl Facts {
    fn is_from(&self, origin: Origin) -> bool {
        let is_counted = self.kind == Kind::Counted;
        match origin {
            Origin::Computer => is_counted && self.level.is_some(),
            Origin::Level(level) => is_counted && self.level == Some(level),
            Origin::TwoPlayers => is_counted && self.level.is_none(),
            Origin::Kind(kind) => self.kind == kind,
        }
    }
}

impl Filter {
    pub(super) fn admits(&self, card: &Card) -> bool {
        card.facts.as_ref().is_some_and(|facts| {
            self.origin.is_none_or(|origin| facts.is_from(origin))
                && self.rules.is_none_or(|rules| facts.rules == rules)
                && self.verdict.is_none_or(|verdict| facts.verdict == verdict)
                && self.admits_names(&facts.names)
        })
    }

    pub(super) fn admits_names(&self, names: &str) -> bool {
        names.contains(&self.name.trim().to_lowercase())
    }

    /// The number of the page to show, and its share of `matches`.
    pub(super) fn page_of<'a, T>(&self, matches: &'a [T]) -> (usize, &'a [T]) {
        let page = self.page.min(matches.len().saturating_sub(1) / PAGE);
        (page, matches.chunks(PAGE).nth(page).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Point;

    use super::*;
    use crate::store::{Setup, Turn};

    fn begun(updated_at: u64) -> Session {
        let mut session = Session::new(1, Setup::default());
        session.take(Turn::Stone(Point::CENTER)).unwrap();
        session.updated_at = updated_at;
        session
    }

    #[test]
    fn a_later_copy_wins_and_only_the_player_brings_back_a_deleted_game() {
        let card = Card::of(&begun(5));
        let deleted = Card {
            facts: None,
            ..card.clone()
        };
        assert!(card.yields_to(&begun(6), Offer::Automatic));
        assert!(!card.yields_to(&begun(5), Offer::Asked));
        assert!(!deleted.yields_to(&begun(5), Offer::Automatic));
        assert!(deleted.yields_to(&begun(4), Offer::Asked));
    }

    #[test]
    fn every_part_of_a_filter_must_match() {
        let mut session = begun(1);
        session.header.white = Some("Åsa".into());
        let admits = |change: fn(&mut Filter)| {
            let mut filter = Filter::default();
            change(&mut filter);
            filter.admits(&Card::of(&session))
        };
        assert!(admits(
            |filter| filter.origin = Some(Origin::Level(Level::default()))
        ));
        assert!(admits(|filter| filter.name = " ÅS".into()));
        assert!(!admits(|filter| filter.name = "Bo".into()));
        assert!(!admits(|filter| filter.origin = Some(Origin::TwoPlayers)));
        assert!(!admits(|filter| filter.rules = Some(RuleSet::Renju)));
        assert!(!admits(|filter| filter.verdict = Some(Verdict::Win)));
        assert!(!Filter::default().admits(&Card::of(&Session::new(2, Setup::default()))));
    }

    #[test]
    fn a_page_past_the_end_is_the_last() {
        let filter = Filter {
            page: 9,
            ..Filter::default()
        };
        assert_eq!(filter.page_of(&[0; PAGE + 1]), (1, &[0][..]));
        assert_eq!(filter.page_of(&[0; PAGE]).0, 0);
        assert_eq!(filter.page_of::<u8>(&[]), (0, &[][..]));
    }
}
