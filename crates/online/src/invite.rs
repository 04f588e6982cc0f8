//! The link that two players share.

use std::{fmt, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::nostr::Id;

/// The most relays that a link names.
pub const MAX_RELAYS: usize = 8;
const MAX_LINK: usize = 2_048;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'/')
    .remove(b':');

/// All that a guest needs. It reads and prints as a link's fragment: `relay=ADDRESS&join=CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Invite {
    pub(crate) secret: [u8; 16],
    pub(crate) host: Id,
    pub(crate) relays: Vec<String>,
}

/// Why a link is no invite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInvite {
    /// Its code is cut short or mistyped.
    #[error("the invite's code is incomplete")]
    Code,
    /// A relay's address is no WebSocket address.
    #[error("the invite names a relay that is no ws:// or wss:// address")]
    Relay,
    /// It is longer than any real one.
    #[error("an invite has at most {MAX_LINK} characters and {MAX_RELAYS} relays")]
    TooLong,
}

impl Invite {
    /// The `d` tag of both players' events. It gives nothing of the link away.
    pub fn topic(&self) -> Id {
        self.derive("topic")
    }

    /// Where the host is listening.
    pub fn relays(&self) -> &[String] {
        &self.relays
    }

    pub(crate) fn derive(&self, purpose: &str) -> Id {
        Id::hash(&[b"gomoku ", purpose.as_bytes(), &self.secret, &self.host.0])
    }
}

/// The host and port of a relay's address, if it is one that can be shown without misleading.
pub fn relay_host(address: &str) -> Option<&str> {
    let rest = (address.strip_prefix("wss://")).or_else(|| address.strip_prefix("ws://"))?;
    let host = rest.split(['/', '?']).next()?;
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._:[]".contains(it);
    let is_whole = rest.chars().all(|it| it.is_ascii_graphic() && it != '#');
    (!host.is_empty() && host.chars().all(is_plain) && is_whole).then_some(host)
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The code comes last, so that a link cut short anywhere is known to be.
        for relay in &self.relays {
            write!(f, "relay={}&", utf8_percent_encode(relay, ESCAPED))?;
        }
        let code = BASE64.encode([&self.secret[..], &self.host.0].concat());
        write!(f, "join={code}")
    }
}

impl FromStr for Invite {
    type Err = BadInvite;

    fn from_str(fragment: &str) -> Result<Self, BadInvite> {
        let values = |key| {
            let fields = fragment.split('&').filter_map(|it| it.split_once('='));
            fields.filter_map(move |(name, value)| (name == key).then_some(value))
        };
        if fragment.len() > MAX_LINK || values("relay").count() > MAX_RELAYS {
            return Err(BadInvite::TooLong);
        }
        // A message's full stop or bracket can stick to a link.
        let code = values("join").next().and_then(|code| code.get(..64));
        let bytes = code.and_then(|code| BASE64.decode(code).ok());
        let (secret, host) = bytes
            .as_ref()
            .and_then(|it| Some((*it.first_chunk()?, Id(*it.last_chunk()?))))
            .ok_or(BadInvite::Code)?;
        let relays = values("relay").map(|it| {
            let address = percent_decode_str(it).decode_utf8_lossy().into_owned();
            (relay_host(&address).is_some().then_some(address)).ok_or(BadInvite::Relay)
        });
        Ok(Self {
            secret,
            host,
            relays: relays.collect::<Result<_, _>>()?,
        })
    }
}

impl From<Invite> for String {
    fn from(invite: Invite) -> Self {
        invite.to_string()
    }
}

impl TryFrom<String> for Invite {
    type Error = BadInvite;

    fn try_from(text: String) -> Result<Self, BadInvite> {
        text.parse()
    }
}
