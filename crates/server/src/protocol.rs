//! The messages of NIP-01.

use gomoku_online::nostr::{Event, KIND, MAX_CONTENT};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    entry::Entry,
    filter::Filter,
    limits::{
        MAX_AHEAD, MAX_FILTERS, MAX_LISTENING_TO_ALL, MAX_MESSAGE, MAX_SUBSCRIPTION_ID,
        MAX_SUBSCRIPTIONS,
    },
};

/// Why the relay says no. Each starts with one of NIP-01's prefixes.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("invalid: a message is a JSON array, as text: EVENT, REQ or CLOSE and its arguments")]
    NoMessage,
    #[error("invalid: {0}")]
    Malformed(String),
    #[error("invalid: a message is well-formed WebSocket data of at most {MAX_MESSAGE} bytes")]
    Unreadable,
    #[error("blocked: this relay takes only games of five-in-a-row, of kind {KIND}")]
    OtherKind,
    #[error("invalid: an event needs one d tag, of 64 lowercase hex digits")]
    NoGame,
    #[error("invalid: the content is longer than {MAX_CONTENT} bytes")]
    LongContent,
    #[error("invalid: created_at is more than {} hours ahead: check your clock", MAX_AHEAD / 3600)]
    Ahead,
    #[error("invalid: the expiration is not a time in seconds")]
    BadExpiration,
    #[error("invalid: the event has expired")]
    Expired,
    #[error("invalid: the id or the signature is wrong")]
    Forged,
    #[error("invalid: a subscription's id has 1 to {MAX_SUBSCRIPTION_ID} characters")]
    BadSubscriptionId,
    #[error("invalid: a subscription has 1 to {MAX_FILTERS} filters")]
    FilterCount,
    #[error("blocked: a connection has at most {MAX_SUBSCRIPTIONS} subscriptions")]
    ManySubscriptions,
    #[error("rate-limited: {MAX_LISTENING_TO_ALL} connections already have a filter without #d")]
    ManyListeningToAll,
    #[error("rate-limited: a connection may send {0} events or requests a second")]
    TooFast(u32),
    #[error("error: this connection reads too slowly")]
    SlowReader,
    #[error("error: this connection did not answer a ping")]
    Silent,
    #[error("error: the relay's disk is too full for new games")]
    NearlyFull,
    #[error("error: the relay's disk is full")]
    Full,
    #[error("error: the relay's database failed")]
    Database,
}

impl Refusal {
    /// Tells the host what went wrong, since the client hears only that something did.
    pub fn database(error: impl std::fmt::Display) -> Self {
        eprintln!("the database failed: {error}");
        Self::Database
    }
}

/// An event that the relay answers for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accepted {
    Stored,
    /// It has this event, or one that replaces it.
    Duplicate,
}

/// A message from a client. One that is malformed but has an id is refused under that id.
pub enum Request {
    Publish(String, Result<Event, Refusal>),
    Subscribe(String, Result<Vec<Filter>, Refusal>),
    Unsubscribe(String),
}

impl Request {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let parts: Vec<Value> = serde_json::from_str(text).map_err(|_| Refusal::NoMessage)?;
        let (verb, arguments) = parts.split_first().ok_or(Refusal::NoMessage)?;
        match (verb.as_str(), arguments) {
            (Some("EVENT"), [event]) => {
                let id = event["id"].as_str().ok_or(Refusal::NoMessage)?;
                Ok(Self::Publish(id.to_owned(), read(event)))
            }
            (Some("REQ"), [Value::String(id), filters @ ..]) => {
                Ok(Self::Subscribe(id.clone(), read_filters(id, filters)))
            }
            (Some("CLOSE"), [Value::String(id)]) => Ok(Self::Unsubscribe(id.clone())),
            _ => Err(Refusal::NoMessage),
        }
    }
}

fn read_filters(id: &str, filters: &[Value]) -> Result<Vec<Filter>, Refusal> {
    if !(1..=MAX_SUBSCRIPTION_ID).contains(&id.chars().count()) {
        return Err(Refusal::BadSubscriptionId);
    }
    if !(1..=MAX_FILTERS).contains(&filters.len()) {
        return Err(Refusal::FilterCount);
    }
    filters.iter().map(read).collect()
}

fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, Refusal> {
    T::deserialize(value).map_err(|error| Refusal::Malformed(error.to_string()))
}

pub fn ok(event: &str, outcome: Result<Accepted, Refusal>) -> String {
    let message = match &outcome {
        Ok(Accepted::Stored) => String::new(),
        Ok(Accepted::Duplicate) => "duplicate: the relay has this event or a newer one".to_owned(),
        Err(refusal) => refusal.to_string(),
    };
    json!(["OK", event, outcome.is_ok(), message]).to_string()
}

pub fn event(subscription: &str, entry: &Entry) -> String {
    format!(r#"["EVENT",{},{}]"#, json!(subscription), entry.json)
}

pub fn end_of_stored(subscription: &str) -> String {
    json!(["EOSE", subscription]).to_string()
}

pub fn closed(subscription: &str, refusal: &Refusal) -> String {
    json!(["CLOSED", subscription, refusal.to_string()]).to_string()
}

pub fn notice(refusal: &Refusal) -> String {
    json!(["NOTICE", refusal.to_string()]).to_string()
}
