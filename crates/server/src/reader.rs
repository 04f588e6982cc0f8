//! Finds stored entries, on a database connection of its own so that no move waits for a search.

use std::{cmp::Reverse, collections::BTreeSet, path::Path, sync::Arc};

use gomoku_online::nostr::Id;
use rusqlite::{Connection, OptionalExtension, params_from_iter, types::Value};
use serde_json::json;
use tokio::{sync::Mutex, task::spawn_blocking};

use crate::{
    entry::{Entry, now},
    filter::Filter,
    limits::MAX_RESULTS,
    protocol::Refusal,
};

/// Where an entry is. These sort as NIP-01 wants results: newest first, then by id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Found {
    created_at: Reverse<u64>,
    id: Id,
    row: i64,
}

pub struct Reader(Arc<Mutex<Connection>>);

impl Reader {
    pub fn open(file: &Path) -> rusqlite::Result<Self> {
        Ok(Self(Arc::new(Mutex::new(Connection::open(file)?))))
    }

    /// Only places, so that a long answer is never in memory all at once.
    pub async fn find(&self, filters: &[Filter]) -> Result<Vec<Found>, Refusal> {
        let mut found = BTreeSet::new();
        for filter in filters.iter().filter(|filter| filter.wants_games()) {
            let filter = filter.clone();
            found.extend(self.run(move |database| search(database, &filter)).await?);
        }
        Ok(found.into_iter().take(MAX_RESULTS).collect())
    }

    /// What is in that place now, which may be a newer entry.
    pub async fn fetch(&self, found: Found) -> Result<Option<Entry>, Refusal> {
        self.run(move |database| load(database, found.row)).await
    }

    async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let database = self.0.clone().lock_owned().await;
        let answer = spawn_blocking(move || query(&database)).await;
        answer
            .map_err(Refusal::database)?
            .map_err(Refusal::database)
    }
}

fn search(database: &Connection, filter: &Filter) -> rusqlite::Result<Vec<Found>> {
    let lists = [
        ("id", &filter.ids),
        ("game", &filter.games),
        ("author", &filter.authors),
    ];
    let (columns, lists): (Vec<_>, Vec<_>) = lists
        .into_iter()
        .filter_map(|(column, list)| Some((column, json!(list.as_ref()?).to_string())))
        .unzip();
    // Left to choose, SQLite might walk every entry in order of time to find one game.
    let index = columns.first().unwrap_or(&"time");
    let conditions = columns
        .iter()
        .map(|column| format!("{column} IN (SELECT unhex(value) FROM json_each(?)) AND "));
    let mut statement = database.prepare_cached(&format!(
        "SELECT created_at, id, rowid FROM events INDEXED BY by_{index}
         WHERE {} created_at BETWEEN ? AND ? AND expires_at > ?
         ORDER BY created_at DESC, id LIMIT ?",
        String::from_iter(conditions)
    ))?;
    let numbers = [
        filter.since.unwrap_or(0),
        filter.until.unwrap_or(u64::MAX),
        now(),
        filter.limit.unwrap_or(MAX_RESULTS).min(MAX_RESULTS) as u64,
    ]
    .map(|number| Value::Integer(number.try_into().unwrap_or(i64::MAX)));
    let values = lists.into_iter().map(Value::Text).chain(numbers);
    let rows = statement.query_map(params_from_iter(values), |row| {
        Ok(Found {
            created_at: Reverse(row.get(0)?),
            id: Id(row.get(1)?),
            row: row.get(2)?,
        })
    })?;
    rows.collect()
}

fn load(database: &Connection, row: i64) -> rusqlite::Result<Option<Entry>> {
    let mut statement = database.prepare_cached("SELECT * FROM events WHERE rowid = ?")?;
    let entry = statement.query_one([row], |row| {
        Ok(Entry {
            id: Id(row.get("id")?),
            game: Id(row.get("game")?),
            author: Id(row.get("author")?),
            created_at: row.get("created_at")?,
            expires_at: row.get("expires_at")?,
            json: row.get("json")?,
        })
    });
    entry.optional()
}
