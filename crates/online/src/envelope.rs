//! A log as a relay sees it: encrypted with the invite's secret, and signed.

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use chacha20poly1305::{
    ChaCha20Poly1305, KeyInit,
    aead::{Aead, Payload},
};

use crate::{
    Invite,
    log::{Fault, Log, MAX_ENTRIES, plain_name},
    nostr::{Event, Id, KIND, Key, LIFETIME, MAX_CONTENT},
};

const NONCE: usize = 12;

/// The same log at the same time is the same event, so two tabs never compete.
pub(crate) fn seal(log: &Log, invite: &Invite, key: &Key, created_at: u64) -> Event {
    let plain = serde_json::to_vec(log).unwrap_or_default();
    seal_bytes(&plain, invite, key, created_at)
}

pub(crate) fn seal_bytes(plain: &[u8], invite: &Invite, key: &Key, created_at: u64) -> Event {
    let author = key.public().0;
    // A nonce made from the message comes again only with the very same message.
    let hash = Id::hash(&[&invite.derive("nonce").0, &author, plain]).0;
    let nonce: [u8; NONCE] = std::array::from_fn(|index| hash[index]);
    let payload = Payload {
        msg: plain,
        aad: &author,
    };
    let sealed = cipher(invite).encrypt(&nonce.into(), payload);
    let content = BASE64.encode([&nonce[..], &sealed.unwrap_or_default()].concat());
    let tags = vec![
        vec!["d".into(), invite.topic().to_string()],
        vec!["expiration".into(), (created_at + LIFETIME).to_string()],
    ];
    key.sign(KIND, created_at, tags, content)
}

pub(crate) fn open(event: &Event, invite: &Invite) -> Result<Log, Fault> {
    if event.content.len() > MAX_CONTENT {
        return Err(Fault::TooLong);
    }
    if !event.is_authentic() {
        return Err(Fault::Signature);
    }
    let mut log = decrypt(event, invite).ok_or(Fault::Unreadable)?;
    log.name = plain_name(&log.name);
    match log.size() {
        0 => Err(Fault::Unreadable),
        1..=MAX_ENTRIES => Ok(log),
        _ => Err(Fault::TooLong),
    }
}

/// It is bound to its author, so that nobody without the link can pass a log off as their own.
fn decrypt(event: &Event, invite: &Invite) -> Option<Log> {
    let bytes = BASE64.decode(&event.content).ok()?;
    let (&nonce, msg) = bytes.split_first_chunk::<NONCE>()?;
    let aad = &event.pubkey.0;
    let plain = cipher(invite).decrypt(&nonce.into(), Payload { msg, aad });
    serde_json::from_slice(&plain.ok()?).ok()
}

fn cipher(invite: &Invite) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&invite.derive("content").0.into())
}
