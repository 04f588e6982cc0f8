//! One relay, through whatever sockets it takes.

use gomoku_online::{Heard, Table, Wire};

use crate::platform::socket::{Signal, Socket};

const OPENING_LIMIT_MS: u64 = 8_000;
const FIRST_RETRY_MS: u64 = 250;
const LAST_RETRY_MS: u64 = 5_000;
/// A connection that is back within this long was never gone, for all that the player is told.
const UNNOTICED_MS: u64 = 1_500;

#[derive(Default)]
pub struct Connection {
    socket: Option<Socket>,
    wire: Wire,
    /// When the socket was opened, or the next will be.
    opens_at: u64,
    failures: u32,
    live_at: Option<u64>,
}

impl Connection {
    /// Opens a socket if one is due, and sends what these tables call for.
    pub fn pump(&mut self, tables: &[&Table], now: u64, open: impl FnOnce() -> Option<Socket>) {
        match &self.socket {
            None if now < self.opens_at && self.opens_at - now <= LAST_RETRY_MS => {}
            None => {
                (self.socket, self.opens_at) = (open(), now);
                if self.socket.is_none() {
                    self.fail(now);
                }
            }
            Some(_) if self.wire.is_dead(now) => self.fail(now),
            Some(socket) if socket.is_open() => {
                self.wire
                    .due(tables, now)
                    .iter()
                    .for_each(|it| socket.send(it));
            }
            Some(_) if now.abs_diff(self.opens_at) > OPENING_LIMIT_MS => self.fail(now),
            Some(_) => {}
        }
        if self.wire.is_live() {
            (self.live_at, self.failures) = (Some(now), 0);
        }
    }

    pub fn hear(&mut self, signal: Signal, now: u64) -> Option<Heard> {
        match signal {
            Signal::Frame(frame) => return self.wire.hear(&frame, now),
            Signal::Closed => self.fail(now),
            Signal::Opened => {}
        }
        None
    }

    /// Starts afresh at once. Unless the network `is_up`, the relay counts as lost meanwhile.
    pub fn restart(&mut self, is_up: bool, now: u64) {
        let live_at = (is_up && self.wire.is_live()).then_some(now);
        let failures = self.failures.min(1).max((!is_up).into());
        *self = Self {
            live_at,
            failures,
            ..Self::default()
        };
    }

    pub fn is_live(&self, now: u64) -> bool {
        self.live_at
            .is_some_and(|at| now.abs_diff(at) < UNNOTICED_MS)
    }

    pub fn is_lost(&self, now: u64) -> bool {
        !self.is_live(now) && (self.failures > 0 || self.live_at.is_some())
    }

    fn fail(&mut self, now: u64) {
        (self.socket, self.wire) = Default::default();
        self.opens_at = now + LAST_RETRY_MS.min(FIRST_RETRY_MS << self.failures.min(8));
        self.failures += 1;
    }
}
