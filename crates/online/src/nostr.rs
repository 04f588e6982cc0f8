//! Signed events, as Nostr's relays store them (NIP-01). Nothing here knows the game.

use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// This game's kind of event. It is addressable: a relay keeps an author's newest for each `d` tag.
pub const KIND: u16 = 31_515;
/// The most bytes in an event's content.
pub const MAX_CONTENT: usize = 24 << 10;
/// How long a relay is asked to keep an event, in seconds.
pub const LIFETIME: u64 = 30 * 24 * 60 * 60;

/// A public key or a hash. It is written in hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(#[serde(with = "hex")] pub [u8; 32]);

impl Id {
    pub(crate) fn hash(parts: &[&[u8]]) -> Self {
        let hasher = parts.iter().fold(Sha256::new(), Sha256::chain_update);
        Self(hasher.finalize().into())
    }
}

impl std::fmt::Display for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A private key.
#[derive(Clone, Debug)]
pub struct Key(SigningKey);

impl Key {
    /// The key that these random bytes stand for.
    pub fn from_seed(seed: &[u8]) -> Self {
        let hash = Id::hash(&[b"gomoku key", seed]).0;
        // One hash in 2^128 is no key.
        SigningKey::from_slice(&hash).map_or_else(|_| Self::from_seed(&hash), Self)
    }

    /// Its public key.
    pub fn public(&self) -> Id {
        Id(self.0.verifying_key().to_bytes().into())
    }

    /// An event by this key. `created_at` is in seconds since 1970.
    pub fn sign(
        &self,
        kind: u16,
        created_at: u64,
        tags: Vec<Vec<String>>,
        content: String,
    ) -> Event {
        let mut event = Event {
            id: Id([0; 32]),
            pubkey: self.public(),
            created_at,
            kind,
            tags,
            content,
            sig: [0; 64],
        };
        event.id = event.hash();
        // BIP-340 allows fixed auxiliary bytes. Signing fails as rarely as a hash is no key.
        if let Ok(signature) = self.0.sign_raw(&event.id.0, &[0; 32]) {
            event.sig = signature.to_bytes();
        }
        event
    }
}

/// A signed message. It is not to be trusted until [`is_authentic`](Self::is_authentic).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "NIP-01 names the fields")]
pub struct Event {
    pub id: Id,
    pub pubkey: Id,
    pub created_at: u64,
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    pub sig: [u8; 64],
}

impl Event {
    /// Whether its id is its hash, and its author signed that.
    pub fn is_authentic(&self) -> bool {
        let verified = VerifyingKey::from_slice(&self.pubkey.0)
            .and_then(|key| key.verify_raw(&self.id.0, &Signature::from_bytes(&self.sig)?));
        verified.is_ok() && self.id == self.hash()
    }

    /// The value of the first tag with this name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let mut tags = self.tags.iter();
        let tag = tags.find(|tag| tag.first().is_some_and(|it| it == name))?;
        tag.get(1).map(String::as_str)
    }

    fn hash(&self) -> Id {
        let (tags, content) = (&self.tags, &self.content);
        let fields = (0, self.pubkey, self.created_at, self.kind, tags, content);
        Id::hash(&[&serde_json::to_vec(&fields).unwrap_or_default()])
    }
}
