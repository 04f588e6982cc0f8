//! A game between two browsers: two signed logs in, one game out. There is no I/O, clock or chance
//! here. Times are milliseconds since 1970 on the caller's own device.
//!
//! ```
//! use gomoku_online::{Act, Stage, Table, Terms};
//!
//! let mut host = Table::host([1; 48], Vec::new(), Terms::default(), "Ada", 0);
//! let mut guest = Table::visit(host.invite().to_string().parse()?, [2; 32]);
//!
//! // A relay would carry each player's latest event.
//! guest.receive(&host.outgoing().unwrap(), 0)?;
//! guest.join("Bo", 0);
//! host.receive(&guest.outgoing().unwrap(), 0)?;
//! host.act(Act::Turn("h8".parse()?), 0)?;
//! guest.receive(&host.outgoing().unwrap(), 0)?;
//!
//! assert_eq!(guest.stage(), Stage::Playing);
//! assert_eq!(guest.rounds()[0].turns(), ["h8".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod envelope;
mod invite;
mod log;
pub mod nostr;
mod referee;
mod round;
mod table;
#[cfg(test)]
mod tests;
mod wire;

pub use invite::{BadInvite, Invite, MAX_RELAYS, relay_host};
pub use log::{Act, Fault, MAX_NAME, Offer, Side, Terms};
pub use round::{Refused, Round};
pub use table::{GRACE_MS, Stage, Table};
pub use wire::{Heard, Wire};
