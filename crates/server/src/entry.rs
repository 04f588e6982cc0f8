//! Which events the relay takes, and the form that it keeps them in.

use std::time::UNIX_EPOCH;

use gomoku_online::nostr::{Event, Id, KIND, LIFETIME, MAX_CONTENT};
use hex::FromHex;

use crate::{limits::MAX_AHEAD, protocol::Refusal};

/// An authentic event of this game.
pub struct Entry {
    pub id: Id,
    /// Its `d` tag.
    pub game: Id,
    pub author: Id,
    pub created_at: u64,
    pub expires_at: u64,
    pub json: String,
}

impl Entry {
    pub fn admit(event: &Event) -> Result<Self, Refusal> {
        let now = now();
        if event.kind != KIND {
            return Err(Refusal::OtherKind);
        }
        let game = game(event).ok_or(Refusal::NoGame)?;
        if event.content.len() > MAX_CONTENT {
            return Err(Refusal::LongContent);
        }
        if event.created_at > now + MAX_AHEAD {
            return Err(Refusal::Ahead);
        }
        let expiration = event.tag("expiration").map_or(Ok(u64::MAX), str::parse);
        let expiration = expiration.map_err(|_| Refusal::BadExpiration)?;
        if expiration <= now {
            return Err(Refusal::Expired);
        }
        // Last, since it costs the most.
        if !event.is_authentic() {
            return Err(Refusal::Forged);
        }
        Ok(Self {
            id: event.id,
            game,
            author: event.pubkey,
            created_at: event.created_at,
            expires_at: expiration.min(now + LIFETIME),
            json: serde_json::to_string(event).expect("an event is plain data"),
        })
    }
}

fn game(event: &Event) -> Option<Id> {
    let names = event.tags.iter().filter_map(|tag| tag.first());
    let is_alone = names.filter(|&name| name == "d").count() == 1;
    let tag = event.tag("d")?;
    let game = Id(FromHex::from_hex(tag).ok()?);
    (is_alone && game.to_string() == tag).then_some(game)
}

/// Seconds since 1970.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
