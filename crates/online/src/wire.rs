//! One connection to a relay, as frames in and frames out (NIP-01).

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{
    Table,
    nostr::{Event, Id, KIND, MAX_CONTENT},
};

/// A relay that leaves a frame unanswered this long is taken to be gone.
const PATIENCE_MS: u64 = 8_000;
/// A dead connection can look open, so a quiet one is asked again.
const PROBE_MS: u64 = 45_000;
const FIRST_RETRY_MS: u64 = 1_000;
const LAST_RETRY_MS: u64 = 30_000;
const MAX_FRAME: usize = 4 * MAX_CONTENT;
const MAX_REASON: usize = 160;

/// What a frame means to the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// The relay holds this event, which may be the device's own. It is still unchecked.
    Event(Box<Event>),
    /// The relay has refused something, in its own words. That will be tried again.
    Refused(String),
}

/// What has been asked of a relay since it was connected to, and what it has answered.
#[derive(Debug, Default)]
pub struct Wire {
    filters: Vec<Value>,
    /// The subscription's name. Each is new, so that a late answer is known for one.
    subscription: u32,
    asked_at: u64,
    is_answered: bool,
    is_live: bool,
    /// The own log of each topic, as it was last published.
    published: BTreeMap<Id, Published>,
    refusals: u32,
    pause_until: u64,
}

#[derive(Debug)]
struct Published {
    event: Event,
    /// None once the relay holds it.
    sent_at: Option<u64>,
}

impl Wire {
    /// The frames to send now, so that the relay holds these tables' logs and tells of their news.
    pub fn due(&mut self, tables: &[&Table], now: u64) -> Vec<String> {
        let mut frames = Vec::new();
        if now < self.pause_until {
            return Vec::new();
        }
        let filters = filters(tables);
        let is_quiet = self.is_answered && now.abs_diff(self.asked_at) > PROBE_MS;
        if filters != self.filters || is_quiet {
            if self.subscription > 0 {
                frames.push(json!(["CLOSE", self.subscription.to_string()]));
            }
            self.subscription += 1;
            let start = [json!("REQ"), json!(self.subscription.to_string())];
            frames.push(start.into_iter().chain(filters.clone()).collect());
            (self.filters, self.asked_at, self.is_answered) = (filters, now, false);
        }
        // Only once the relay has told what it holds, which may be a later log of another tab's.
        for table in tables.iter().filter(|_| self.is_live) {
            let topic = table.invite().topic();
            let known = self.published.get(&topic).map(|it| it.event.created_at);
            if known != Some(table.changed_at())
                && let Some(event) = table.outgoing()
            {
                frames.push(json!(["EVENT", event]));
                let sent_at = Some(now);
                self.published.insert(topic, Published { event, sent_at });
            }
        }
        frames.iter().map(Value::to_string).collect()
    }

    /// Takes in a frame.
    pub fn hear(&mut self, frame: &str, now: u64) -> Option<Heard> {
        let frame = Some(frame).filter(|it| it.len() <= MAX_FRAME)?;
        let frame: Vec<Value> = serde_json::from_str(frame).ok()?;
        let text = |index: usize| frame.get(index).and_then(Value::as_str);
        let is_current = text(1)? == self.subscription.to_string();
        let reason = match text(0)? {
            "EVENT" => {
                let event: Event = serde_json::from_value(frame.get(2)?.clone()).ok()?;
                return (event.kind == KIND).then(|| Heard::Event(event.into()));
            }
            "EOSE" if is_current => {
                (self.is_answered, self.is_live) = (true, true);
                return None;
            }
            "CLOSED" if is_current => {
                (self.filters, self.is_answered, self.is_live) = (Vec::new(), true, false);
                text(2)
            }
            "OK" => {
                let mut published = self.published.iter_mut();
                let (&topic, own) =
                    published.find(|it| text(1) == Some(&it.1.event.id.to_string()))?;
                if frame.get(2)? == true || text(3).is_some_and(|it| it.starts_with("duplicate:")) {
                    (own.sent_at, self.refusals) = (None, 0);
                    return Some(Heard::Event(own.event.clone().into()));
                }
                self.published.remove(&topic);
                text(3)
            }
            _ => return None,
        };
        let pause = FIRST_RETRY_MS << self.refusals.min(8);
        self.pause_until = now + pause.min(LAST_RETRY_MS);
        self.refusals += 1;
        let reason = reason.unwrap_or_default().chars().take(MAX_REASON);
        Some(Heard::Refused(reason.collect()))
    }

    /// Whether the relay has told all that it holds, and will tell what comes.
    pub fn is_live(&self) -> bool {
        self.is_live
    }

    /// Whether it owes an answer for too long. The connection should then be made anew.
    pub fn is_dead(&self, now: u64) -> bool {
        let asked = (self.subscription > 0 && !self.is_answered).then_some(self.asked_at);
        let sent = self.published.values().filter_map(|it| it.sent_at);
        sent.chain(asked).any(|at| now.abs_diff(at) > PATIENCE_MS)
    }
}

/// At most two, however many tables there are: relays allow few subscriptions and filters.
fn filters(tables: &[&Table]) -> Vec<Value> {
    let (seated, open): (Vec<&Table>, _) = tables.iter().partition(|it| it.authors().is_some());
    let topics = |tables: &[&Table]| Vec::from_iter(tables.iter().map(|it| it.invite().topic()));
    let authors = Vec::from_iter(seated.iter().filter_map(|it| it.authors()).flatten());
    let of_players = json!({"kinds": [KIND], "#d": topics(&seated), "authors": authors});
    let of_anybody = json!({"kinds": [KIND], "#d": topics(&open)});
    let filters = [(seated, of_players), (open, of_anybody)].into_iter();
    filters
        .filter_map(|(tables, filter)| (!tables.is_empty()).then_some(filter))
        .collect()
}
