//! The database's tables, and every change to them.

use std::{cmp::Reverse, path::Path};

use rusqlite::{Connection, OptionalExtension, Result, TransactionBehavior, params};

use crate::{
    entry::{Entry, now},
    limits::NEWCOMERS_PERCENT,
    protocol::{Accepted, Refusal},
};

/// With `synchronous` and, on macOS, `fullfsync`, a commit outlasts a power cut.
const SETUP: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA journal_size_limit = 8388608;
    CREATE TABLE IF NOT EXISTS events (
        game BLOB NOT NULL,
        author BLOB NOT NULL,
        id BLOB NOT NULL,
        created_at INTEGER NOT NULL,
        expires_at INTEGER NOT NULL,
        bytes INTEGER NOT NULL,
        json TEXT NOT NULL
    ) STRICT;
    CREATE UNIQUE INDEX IF NOT EXISTS by_game ON events (game, author);
    CREATE INDEX IF NOT EXISTS by_author ON events (author);
    CREATE INDEX IF NOT EXISTS by_id ON events (id);
    CREATE INDEX IF NOT EXISTS by_time ON events (created_at);
    CREATE INDEX IF NOT EXISTS by_expiry ON events (expires_at);";

/// A few at a time, so that no move waits for a long sweep.
const SWEEP: &str = "
    DELETE FROM events WHERE rowid IN (SELECT rowid FROM events WHERE expires_at <= ? LIMIT 256)";

const BYTES_IN_USE: &str = "
    SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size";

const CURRENT: &str = "
    SELECT created_at, id, bytes FROM events WHERE game = ? AND author = ? AND expires_at > ?";

/// An update keeps the row's number, which the reader relies on.
const PUT: &str = "
    INSERT INTO events VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
    ON CONFLICT DO UPDATE SET id = ?3, created_at = ?4, expires_at = ?5, bytes = ?6, json = ?7";

pub type Outcome = Result<Accepted, Refusal>;

pub struct Store {
    database: Connection,
    max_bytes: u64,
}

impl Store {
    pub fn open(file: &Path, max_bytes: u64) -> Result<Self> {
        let database = Connection::open(file)?;
        database.execute_batch(SETUP)?;
        Ok(Self {
            database,
            max_bytes,
        })
    }

    /// Deletes expired entries and saves these, in one durable commit.
    pub fn save<'a>(&mut self, entries: impl Iterator<Item = &'a Entry>) -> Result<Vec<Outcome>> {
        let transaction = self
            .database
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.prepare_cached(SWEEP)?.execute([now()])?;
        let mut disk = Disk {
            used: transaction
                .prepare_cached(BYTES_IN_USE)?
                .query_one([], |row| row.get(0))?,
            most: self.max_bytes,
        };
        let outcomes = entries.map(|entry| put(&transaction, &mut disk, entry));
        let outcomes = outcomes.collect::<Result<_>>()?;
        transaction.commit()?;
        Ok(outcomes)
    }
}

fn put(database: &Connection, disk: &mut Disk, entry: &Entry) -> Result<Outcome> {
    let (game, author, bytes) = (entry.game.0, entry.author.0, entry.json.len() as u64);
    let current = database
        .prepare_cached(CURRENT)?
        .query_one((game, author, now()), |row| {
            <(u64, [u8; 32], u64)>::try_from(row)
        })
        .optional()?;
    // The later event stays, and of two in one second, the lower id.
    if let Some((created_at, id, _)) = current
        && (created_at, Reverse(id)) >= (entry.created_at, Reverse(entry.id.0))
    {
        return Ok(Ok(Accepted::Duplicate));
    }
    if let Err(refusal) = disk.reserve(bytes, current.map(|(_, _, bytes)| bytes)) {
        return Ok(Err(refusal));
    }
    database.prepare_cached(PUT)?.execute(params![
        game,
        author,
        entry.id.0,
        entry.created_at,
        entry.expires_at,
        bytes,
        entry.json,
    ])?;
    Ok(Ok(Accepted::Stored))
}

struct Disk {
    used: u64,
    most: u64,
}

impl Disk {
    fn reserve(&mut self, bytes: u64, replaced: Option<u64>) -> Result<(), Refusal> {
        let used = self.used + bytes.saturating_sub(replaced.unwrap_or(0));
        match replaced {
            None if used > self.most * NEWCOMERS_PERCENT / 100 => Err(Refusal::NearlyFull),
            Some(replaced) if bytes > replaced && used > self.most => Err(Refusal::Full),
            _ => {
                self.used = used;
                Ok(())
            }
        }
    }
}
