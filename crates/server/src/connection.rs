//! One client of the relay, from its first message to its last.

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use gomoku_online::nostr::Event;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};

use crate::{
    entry::Entry,
    filter::Filter,
    limits::{MAX_SUBSCRIPTIONS, SEND_TIMEOUT},
    listeners::Listener,
    protocol::{self, Refusal, Request},
    rate::Allowance,
    relay::Relay,
    store::Outcome,
};

/// Closing a socket with unread data resets it, which could lose the last notice.
const LINGER: Duration = Duration::from_secs(1);

/// Why a connection, or one of its subscriptions, ends.
enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

struct Connection {
    socket: Socket,
    relay: Arc<Relay>,
    listener: Listener,
    allowance: Allowance,
    subscriptions: HashMap<String, Vec<Filter>>,
}

pub async fn serve(socket: WebSocket, relay: Arc<Relay>) {
    let mut connection = Connection {
        socket: Socket(socket),
        listener: relay.listeners.join(),
        allowance: Allowance::new(relay.limits.max_rate),
        subscriptions: HashMap::new(),
        relay,
    };
    if let Err(End::Refused(refusal)) = connection.run().await {
        // It ends whether or not the client hears why.
        let _ = connection.socket.dismiss(&refusal).await;
    }
}

impl Connection {
    async fn run(&mut self) -> Result<(), End> {
        let period = Duration::from_secs(self.relay.limits.ping.into());
        let mut pings = interval_at(Instant::now() + period, period);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut is_silent = false;
        loop {
            tokio::select! {
                // In this order, a new subscription is not sent again what is already stored, and
                // an answer that is waiting to be read counts.
                biased;
                entry = self.listener.next() => self.deliver(&*entry?).await?,
                message = self.socket.0.recv() => {
                    is_silent = false;
                    match message {
                        Some(message) => self.receive(message.or(Err(Refusal::Unreadable))?).await?,
                        None => return Ok(()),
                    }
                }
                _ = pings.tick() => {
                    if is_silent {
                        return Err(Refusal::Silent.into());
                    }
                    is_silent = true;
                    self.socket.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn deliver(&mut self, entry: &Entry) -> Result<(), End> {
        for (id, filters) in &self.subscriptions {
            self.socket.offer(id, filters, entry).await?;
        }
        Ok(())
    }

    async fn receive(&mut self, message: Message) -> Result<(), End> {
        let request = match message {
            Message::Text(text) => Request::parse(&text),
            Message::Binary(_) => Err(Refusal::NoMessage),
            // The WebSocket library answers these.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(()),
        };
        let reply = match request {
            Ok(Request::Publish(id, event)) => protocol::ok(&id, self.publish(event).await),
            Ok(Request::Subscribe(id, filters)) => match self.subscribe(&id, filters).await {
                Ok(()) => protocol::end_of_stored(&id),
                Err(End::Refused(refusal)) => {
                    self.unsubscribe(&id)?;
                    protocol::closed(&id, &refusal)
                }
                Err(End::Gone) => return Err(End::Gone),
            },
            Ok(Request::Unsubscribe(id)) => return Ok(self.unsubscribe(&id)?),
            Err(refusal) => protocol::notice(&refusal),
        };
        self.socket.send(reply).await
    }

    async fn publish(&mut self, event: Result<Event, Refusal>) -> Outcome {
        self.allowance.spend()?;
        let entry = Entry::admit(&event?)?;
        self.relay.writer.save(entry).await
    }

    async fn subscribe(
        &mut self,
        id: &str,
        filters: Result<Vec<Filter>, Refusal>,
    ) -> Result<(), End> {
        self.allowance.spend()?;
        self.subscriptions.insert(id.to_owned(), filters?);
        if self.subscriptions.len() > MAX_SUBSCRIPTIONS {
            return Err(Refusal::ManySubscriptions.into());
        }
        // Listening starts before the search, so an event between them may come twice but is never missed.
        self.listener
            .follow(self.subscriptions.values().flatten())?;
        let filters = &self.subscriptions[id];
        for found in self.relay.reader.find(filters).await? {
            if let Some(entry) = self.relay.reader.fetch(found).await? {
                self.socket.offer(id, filters, &entry).await?;
            }
        }
        Ok(())
    }

    fn unsubscribe(&mut self, id: &str) -> Result<(), Refusal> {
        match self.subscriptions.remove(id) {
            Some(_) => self.listener.follow(self.subscriptions.values().flatten()),
            None => Ok(()),
        }
    }
}

struct Socket(WebSocket);

impl Socket {
    async fn send(&mut self, message: impl Into<Message>) -> Result<(), End> {
        match timeout(SEND_TIMEOUT, self.0.send(message.into())).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Gone),
        }
    }

    /// Sends the entry if the subscription wants it.
    async fn offer(&mut self, id: &str, filters: &[Filter], entry: &Entry) -> Result<(), End> {
        if filters.iter().any(|filter| filter.matches(entry)) {
            self.send(protocol::event(id, entry)).await?;
        }
        Ok(())
    }

    async fn dismiss(&mut self, refusal: &Refusal) -> Result<(), End> {
        self.send(protocol::notice(refusal)).await?;
        let frame = CloseFrame {
            code: close_code::POLICY,
            reason: refusal.to_string().into(),
        };
        self.send(Message::Close(Some(frame))).await?;
        sleep(LINGER).await;
        Ok(())
    }
}
