//! How fast a connection may send: a token bucket.

use std::time::Instant;

use crate::{limits::BURST_SECONDS, protocol::Refusal};

pub struct Allowance {
    per_second: u32,
    spent: f64,
    counted_at: Instant,
}

impl Allowance {
    pub fn new(per_second: u32) -> Self {
        Self {
            per_second,
            spent: 0.0,
            counted_at: Instant::now(),
        }
    }

    pub fn spend(&mut self) -> Result<(), Refusal> {
        let (now, rate) = (Instant::now(), f64::from(self.per_second));
        let regained = (now - self.counted_at).as_secs_f64() * rate;
        self.spent = (self.spent - regained).max(0.0);
        self.counted_at = now;
        if self.spent + 1.0 > rate * f64::from(BURST_SECONDS) {
            return Err(Refusal::TooFast(self.per_second));
        }
        self.spent += 1.0;
        Ok(())
    }
}
