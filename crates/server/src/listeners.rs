//! Who listens to which game, so that a move costs nothing for the other games' connections.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use gomoku_online::nostr::Id;
use tokio::sync::mpsc;

use crate::{
    entry::Entry,
    filter::Filter,
    limits::{MAX_BACKLOG, MAX_LISTENING_TO_ALL},
    protocol::Refusal,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Topic {
    Game(Id),
    All,
}

#[derive(Default)]
pub struct Listeners(Mutex<Index>);

#[derive(Default)]
struct Index {
    joined: u64,
    inboxes: HashMap<u64, mpsc::Sender<Arc<Entry>>>,
    audiences: HashMap<Topic, HashSet<u64>>,
}

impl Listeners {
    pub fn join(self: &Arc<Self>) -> Listener {
        let (sender, inbox) = mpsc::channel(MAX_BACKLOG);
        let mut index = self.index();
        index.joined += 1;
        let number = index.joined;
        index.inboxes.insert(number, sender);
        Listener {
            listeners: self.clone(),
            number,
            topics: HashSet::new(),
            inbox,
        }
    }

    /// Never waits: a listener whose inbox is full is cut off.
    pub fn announce(&self, entry: &Arc<Entry>) {
        let index = &mut *self.index();
        let topics = [Topic::Game(entry.game), Topic::All];
        let audiences = topics.iter().filter_map(|it| index.audiences.get(it));
        for number in audiences.flatten() {
            if let Some(inbox) = index.inboxes.get(number)
                && inbox.try_send(entry.clone()).is_err()
            {
                index.inboxes.remove(number);
            }
        }
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Index {
    fn leave(&mut self, topic: Topic, number: u64) {
        if let Some(audience) = self.audiences.get_mut(&topic) {
            audience.remove(&number);
            if audience.is_empty() {
                self.audiences.remove(&topic);
            }
        }
    }
}

/// One connection's place among the listeners.
pub struct Listener {
    listeners: Arc<Listeners>,
    number: u64,
    topics: HashSet<Topic>,
    inbox: mpsc::Receiver<Arc<Entry>>,
}

impl Listener {
    /// From now on, hears of each new entry that might match these filters, once.
    pub fn follow<'a>(&mut self, filters: impl Iterator<Item = &'a Filter>) -> Result<(), Refusal> {
        let topics = topics(filters);
        let mut index = self.listeners.index();
        let listening_to_all = index.audiences.get(&Topic::All).map_or(0, HashSet::len);
        let widens = topics.contains(&Topic::All) && !self.topics.contains(&Topic::All);
        if widens && listening_to_all >= MAX_LISTENING_TO_ALL {
            return Err(Refusal::ManyListeningToAll);
        }
        for &topic in self.topics.difference(&topics) {
            index.leave(topic, self.number);
        }
        for &topic in topics.difference(&self.topics) {
            index
                .audiences
                .entry(topic)
                .or_default()
                .insert(self.number);
        }
        self.topics = topics;
        Ok(())
    }

    pub async fn next(&mut self) -> Result<Arc<Entry>, Refusal> {
        self.inbox.recv().await.ok_or(Refusal::SlowReader)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut index = self.listeners.index();
        index.inboxes.remove(&self.number);
        for &topic in &self.topics {
            index.leave(topic, self.number);
        }
    }
}

fn topics<'a>(filters: impl Iterator<Item = &'a Filter>) -> HashSet<Topic> {
    let mut topics = HashSet::new();
    for filter in filters.filter(|filter| filter.wants_games()) {
        match &filter.games {
            Some(games) => topics.extend(games.iter().copied().map(Topic::Game)),
            None => return HashSet::from([Topic::All]),
        }
    }
    topics
}
