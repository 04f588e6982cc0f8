//! The manager's lines, which may arrive during a search.

use std::{
    collections::VecDeque,
    io::Read,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::protocol::{Message, listen};

/// An `END` that comes this soon after a request belongs to a script, which wants its move first.
const SCRIPT_DELAY: Duration = Duration::from_millis(20);
const MOST_WAITING: usize = 1024;

pub struct Inbox {
    arriving: Receiver<Message>,
    waiting: VecDeque<Message>,
}

impl Inbox {
    pub fn new(source: impl Read + Send + 'static) -> Self {
        Self {
            arriving: listen(source),
            waiting: VecDeque::new(),
        }
    }

    /// The next line, in lower case, until `END` or the end of the input.
    pub fn next(&mut self) -> Option<Result<String>> {
        let waiting = self.waiting.pop_front();
        let message = waiting.or_else(|| self.arriving.recv().ok())?;
        (!is(&message, "end")).then(|| Ok(message.text?.to_lowercase()))
    }

    /// Whether the manager wants no more of the search that began at `started`.
    pub fn interrupts(&mut self, started: Instant) -> bool {
        let room = MOST_WAITING - self.waiting.len();
        self.waiting.extend(self.arriving.try_iter().take(room));
        self.waiting.iter().any(|message| {
            is(message, "yxstop")
                || is(message, "stop")
                || (is(message, "end") && message.arrived > started + SCRIPT_DELAY)
        })
    }
}

fn is(message: &Message, command: &str) -> bool {
    matches!(&message.text, Ok(text) if text.eq_ignore_ascii_case(command))
}
