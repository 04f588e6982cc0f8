//! Every limit of the server. docs/hosting.md lists them.

use std::time::Duration;

use clap::{Args, value_parser};
use gomoku_online::nostr::MAX_CONTENT;

/// Bytes in a message from a client.
pub const MAX_MESSAGE: usize = MAX_CONTENT + (8 << 10);
/// How far an event's time may be ahead of the server's, in seconds. Devices' clocks are often wrong.
pub const MAX_AHEAD: u64 = 24 * 60 * 60;
/// Subscriptions on a connection.
pub const MAX_SUBSCRIPTIONS: usize = 16;
/// Characters in a subscription's id, as NIP-01 has it.
pub const MAX_SUBSCRIPTION_ID: usize = 64;
/// Filters in a subscription.
pub const MAX_FILTERS: usize = 64;
/// Stored events in the answer to a subscription.
pub const MAX_RESULTS: usize = 500;
/// Connections with a filter that names no game. Each costs a little for every move on the server.
pub const MAX_LISTENING_TO_ALL: usize = 32;
/// Live events that may wait for a connection to read them.
pub const MAX_BACKLOG: usize = 256;
/// How long a connection may take to accept one message.
pub const SEND_TIMEOUT: Duration = Duration::from_secs(30);
/// How many seconds' worth of messages a connection may send at once.
pub const BURST_SECONDS: u32 = 5;
/// The share of the disk limit that new players may fill. The rest lets games be finished.
pub const NEWCOMERS_PERCENT: u64 = 90;
/// HTTP connections, apart from the relay's.
pub const MAX_HTTP_CONNECTIONS: usize = 1024;
/// How long an HTTP connection may take to make a request.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// How long an HTTP connection may last, so that a stalled download gives up its place.
pub const HTTP_LIFETIME: Duration = Duration::from_secs(10 * 60);

/// The limits that are the host's to choose.
#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// The most connections to the relay; a game takes two
    #[arg(long, value_name = "COUNT", default_value_t = 5000, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// The most events and requests a second from one connection
    #[arg(long, value_name = "COUNT", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    pub max_rate: u32,
    /// The most data to keep, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = value_parser!(u32).range(1..))]
    pub max_disk: u32,
    /// The time between pings; a connection that is silent from one to the next is dropped
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    pub ping: u32,
}

impl Limits {
    /// Raises the process's limit on open files, which often starts at 256 or 1,024.
    pub fn reserve_files(self) {
        // A download holds a socket and a file. The database and the runtime hold a few more.
        let wanted = u64::from(self.max_connections) + 2 * MAX_HTTP_CONNECTIONS as u64 + 64;
        match rlimit::increase_nofile_limit(wanted) {
            Ok(allowed) if allowed >= wanted => {}
            Ok(allowed) => {
                eprintln!("warning: the system allows {allowed} open files of the {wanted} needed");
            }
            Err(error) => eprintln!("warning: cannot raise the limit on open files: {error}"),
        }
    }
}
