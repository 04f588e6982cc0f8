//! Every game's home: IndexedDB. The page reads it, and only the archive worker writes it.

use idb::{Database, ObjectStore, Transaction, TransactionMode};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use super::{
    card::Card,
    format::{self, Envelope, StoredGame, VERSION},
};
use crate::{
    platform::storage::Unavailable,
    store::{GameCopy, GameId},
};

const GAMES: &str = "games";
const CARDS: &str = "cards";

type Result<T> = std::result::Result<T, Unavailable>;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

/// Who offers a game to the archive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    /// The page, as play goes on.
    Automatic,
    /// The player, from a file. That brings back a deleted game.
    Asked,
}

impl Offer {
    /// The copy that stands once `offered` has met what is stored.
    pub fn settle(self, offered: &GameCopy, stored: Option<&GameCopy>) -> GameCopy {
        match (stored, offered.session.clone()) {
            (Some(deleted @ GameCopy { session: None, .. }), Some(session))
                if self == Self::Asked && deleted.supersedes(offered) =>
            {
                GameCopy::after(stored, session)
            }
            (Some(stored), _) if !offered.supersedes(stored) => stored.clone(),
            _ => offered.clone(),
        }
    }
}

/// Open for one request, so that it never blocks a newer release's upgrade in another tab.
pub struct Archive(Database);

impl Drop for Archive {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Archive {
    pub async fn open() -> Result<Self> {
        let schema = Database::builder("gomoku")
            .version(1)
            .add_object_store(ObjectStore::builder(GAMES))
            .add_object_store(ObjectStore::builder(CARDS));
        Ok(Self(schema.build().await?))
    }

    /// Offers copies, all or none. Returns those that then stand, and how many are newly listed.
    pub async fn keep(&self, copies: &[GameCopy], offer: Offer) -> Result<(Vec<GameCopy>, usize)> {
        let (change, games, cards) = self.begin(TransactionMode::ReadWrite)?;
        let (mut standing, mut added) = (Vec::new(), 0);
        for offered in copies {
            let (card, stored) = match look_up(&games, &cards, offered.id).await? {
                None => (None, None),
                Some(Some((card, stored))) => (Some(card), Some(stored)),
                // What cannot be read is never overwritten, though the player can delete it.
                Some(None) if offered.session.is_some() => continue,
                Some(None) => (None, None),
            };
            let copy = offer.settle(offered, stored.as_ref());
            if Some(&copy) != stored.as_ref() {
                let (key, next) = (key(copy.id), Card::of(&copy, card.as_ref()));
                added +=
                    usize::from(next.facts.is_some() && card.is_none_or(|it| it.facts.is_none()));
                cards.put(&written(next, &copy), Some(&key))?;
                match StoredGame::of(&copy) {
                    Some(game) => _ = games.put(&written(game, &copy), Some(&key))?,
                    None => _ = games.delete(key)?,
                }
            }
            standing.push(copy);
        }
        let is_committed = change.await?.is_committed();
        is_committed.then_some((standing, added)).ok_or(Unavailable)
    }

    /// The copies of those games that are here and can be read, but for the `known` ones.
    pub async fn copies(&self, ids: &[GameId], known: &[GameCopy]) -> Result<Vec<GameCopy>> {
        let (_, games, cards) = self.begin(TransactionMode::ReadOnly)?;
        let mut copies = Vec::new();
        for &id in ids {
            let card: Option<Card> = cards.get(key(id))?.await?.as_ref().and_then(read);
            if card.is_some_and(|card| !known.iter().any(|it| it.id == id && card.describes(it))) {
                let found = look_up(&games, &cards, id).await?.flatten();
                copies.extend(found.map(|(_, copy)| copy));
            }
        }
        Ok(copies)
    }

    /// A game, or the main line of a study, if it is here and can be read.
    pub async fn abridged(&self, id: GameId) -> Result<Option<GameCopy>> {
        let (_, games, _) = self.begin(TransactionMode::ReadOnly)?;
        let stored: Option<StoredGame> = games.get(key(id))?.await?.as_ref().and_then(read);
        Ok(stored.and_then(|game| game.abridged().open()))
    }

    pub async fn count(&self) -> Result<usize> {
        let (_, games, _) = self.begin(TransactionMode::ReadOnly)?;
        Ok(games.count(None)?.await? as usize)
    }

    pub async fn cards(&self) -> Result<Vec<Card>> {
        let (_, _, cards) = self.begin(TransactionMode::ReadOnly)?;
        Ok(cards
            .get_all(None, None)?
            .await?
            .iter()
            .filter_map(read)
            .collect())
    }

    /// Every game, with none in the place of one that cannot be read.
    pub async fn games(&self) -> Result<impl Iterator<Item = Option<StoredGame>> + use<>> {
        let (_, games, _) = self.begin(TransactionMode::ReadOnly)?;
        let stored = games.get_all(None, None)?.await?;
        Ok(stored.into_iter().map(|game| read(&game)))
    }

    fn begin(&self, mode: TransactionMode) -> Result<(Transaction, ObjectStore, ObjectStore)> {
        let transaction = self.0.transaction(&[GAMES, CARDS], mode)?;
        let (games, cards) = (
            transaction.object_store(GAMES)?,
            transaction.object_store(CARDS)?,
        );
        Ok((transaction, games, cards))
    }
}

/// None if the game is unknown, and `Some(None)` if it is damaged or from a newer version.
async fn look_up(
    games: &ObjectStore,
    cards: &ObjectStore,
    id: GameId,
) -> Result<Option<Option<(Card, GameCopy)>>> {
    let Some(card) = cards.get(key(id))?.await?.map(|card| read::<Card>(&card)) else {
        return Ok(None);
    };
    let copy = match games.get(key(id))?.await? {
        Some(game) => read(&game).and_then(StoredGame::open),
        None => card.as_ref().map(Card::deletion),
    };
    Ok(Some(card.zip(copy)))
}

fn key(id: GameId) -> JsValue {
    (id as f64).into()
}

/// A copy of format 1 stays in it, so that a tab of that release can go on with the game.
fn written(data: impl Serialize, copy: &GameCopy) -> JsValue {
    let version = if copy.is_legacy { 1 } else { VERSION };
    serde_json::to_string(&Envelope { version, data })
        .unwrap_or_default()
        .into()
}

fn read<T: DeserializeOwned>(stored: &JsValue) -> Option<T> {
    format::open(&stored.as_string()?, VERSION)
}
