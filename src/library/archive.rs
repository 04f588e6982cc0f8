//! Whole games in IndexedDB, each beside a card that is quick to list.

use std::rc::Rc;

use idb::{Database, ObjectStore, Transaction, TransactionMode};
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::card::{Card, Offer};
use crate::{
    platform::json,
    store::{Envelope, Session},
};

const GAMES: &str = "games";
const CARDS: &str = "cards";

/// The archive is blocked, full, or from a newer release.
pub struct Unavailable;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

type Result<T> = std::result::Result<T, Unavailable>;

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

    /// Stores each game that is later than the archive's copy, and says how many were not listed.
    pub async fn keep(&self, sessions: &[Rc<Session>], offer: Offer) -> Result<usize> {
        let (change, games, cards) = self.begin(TransactionMode::ReadWrite)?;
        let mut added = 0;
        for session in sessions {
            let key = key(session.id);
            let stored = cards.get(key.clone())?.await?;
            let was_listed = match stored.as_ref().map(read::<Card>) {
                None => false,
                Some(Some(card)) if card.yields_to(session, offer) => card.facts.is_some(),
                // What cannot be read is never overwritten.
                Some(_) => continue,
            };
            let card = Card::of(session);
            added += usize::from(card.facts.is_some() && !was_listed);
            games.put(&written(session), Some(&key))?;
            cards.put(&written(card), Some(&key))?;
        }
        commit(change).await?;
        Ok(added)
    }

    pub async fn delete(&self, id: u64) -> Result<()> {
        let (change, games, cards) = self.begin(TransactionMode::ReadWrite)?;
        let stored = cards.get(key(id))?.await?;
        if let Some(card) = stored.as_ref().and_then(read::<Card>) {
            let facts = None;
            cards.put(&written(Card { facts, ..card }), Some(&key(id)))?;
            games.delete(key(id))?;
        }
        commit(change).await
    }

    pub async fn cards(&self) -> Result<Vec<Card>> {
        let (_, _, cards) = self.begin(TransactionMode::ReadOnly)?;
        let stored = cards.get_all(None, None)?.await?;
        Ok(stored.iter().filter_map(read).collect())
    }

    /// None if the game is gone or cannot be read.
    pub async fn game(&self, id: u64) -> Result<Option<Session>> {
        let (_, games, _) = self.begin(TransactionMode::ReadOnly)?;
        Ok(games.get(key(id))?.await?.as_ref().and_then(read_game))
    }

    pub async fn games(&self) -> Result<Vec<Option<Session>>> {
        let (_, games, _) = self.begin(TransactionMode::ReadOnly)?;
        let stored = games.get_all(None, None)?.await?;
        Ok(stored.iter().map(read_game).collect())
    }

    fn begin(&self, mode: TransactionMode) -> Result<(Transaction, ObjectStore, ObjectStore)> {
        let transaction = self.0.transaction(&[GAMES, CARDS], mode)?;
        let games = transaction.object_store(GAMES)?;
        let cards = transaction.object_store(CARDS)?;
        Ok((transaction, games, cards))
    }
}

async fn commit(change: Transaction) -> Result<()> {
    let is_committed = change.await?.is_committed();
    is_committed.then_some(()).ok_or(Unavailable)
}

/// Ids are below 2^53, so a JavaScript number holds them exactly.
fn key(id: u64) -> JsValue {
    (id as f64).into()
}

fn written(value: impl Serialize) -> JsValue {
    json::write(&Envelope::new(value))
}

fn read<T: serde::de::DeserializeOwned>(stored: &JsValue) -> Option<T> {
    serde_json::from_str::<Envelope<T>>(&stored.as_string()?)
        .ok()?
        .open()
}

fn read_game(stored: &JsValue) -> Option<Session> {
    read(stored).filter(Session::is_sound)
}
