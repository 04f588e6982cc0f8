//! Web storage for online play: each table with its private key, and the player's name and relay.
//! None of it goes into a backup, as two devices with one key could write two different logs.

use gomoku_online::{Table, nostr::LIFETIME};
use serde::{Serialize, de::DeserializeOwned};

use super::format::{self, Envelope, VERSION};
use crate::{
    platform::storage::{Storage, Unavailable},
    store::online::OwnChoices,
};

const CHOICES: &str = "gomoku.online.v2";
/// Then `TOPIC.v2`.
const TABLE: &str = "gomoku.table.";

pub fn own_choices(storage: &impl Storage) -> OwnChoices {
    read(storage, CHOICES).unwrap_or_default()
}

pub fn save_own_choices(storage: &impl Storage, choices: &OwnChoices) -> Result<(), Unavailable> {
    write(storage, CHOICES, choices)
}

/// Every table. One that relays have long forgotten is removed; its games stay in the archive.
pub fn tables(storage: &impl Storage, now: u64) -> Vec<Table> {
    let keys = storage.keys().unwrap_or_default().into_iter();
    let keys = keys.filter(|key| key.starts_with(TABLE) && key.ends_with(".v2"));
    let tables = keys.filter_map(|key| {
        let table: Table = read(storage, &key)?;
        let is_stale = table.changed_at() + 3 * LIFETIME < now / 1_000;
        (!is_stale || storage.remove(&key).is_err()).then_some(table)
    });
    tables.collect()
}

/// Reads before it writes, and returns the table with whatever another tab had added.
pub fn save_table(storage: &impl Storage, table: &Table) -> Result<Table, Unavailable> {
    let key = format!("{TABLE}{}.v2", table.invite().topic());
    let (stored, mut merged) = (read::<Table>(storage, &key), table.clone());
    stored.iter().for_each(|stored| merged.merge(stored));
    if merged.side().is_none() {
        stored.map_or(Ok(()), |_| storage.remove(&key))?;
    } else if stored.as_ref() != Some(&merged) {
        write(storage, &key, &merged)?;
    }
    Ok(merged)
}

fn read<T: DeserializeOwned>(storage: &impl Storage, key: &str) -> Option<T> {
    format::open(&storage.read(key).ok()??, VERSION)
}

fn write(storage: &impl Storage, key: &str, data: impl Serialize) -> Result<(), Unavailable> {
    let version = VERSION;
    storage.write(key, Envelope { version, data })
}
