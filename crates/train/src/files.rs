//! Files that a stopped run must find whole or not at all.

use std::{fs, io::ErrorKind, path::Path};

use anyhow::{Context, Result};
use gomoku_engine::Net;

/// What `parse` makes of the file, if there is one.
pub fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<Option<T>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => (bytes.map_err(Into::into).and_then(|bytes| parse(&bytes)))
            .map(Some)
            .with_context(|| format!("cannot read {}", path.display())),
    }
}

pub fn read_net(path: &Path) -> Result<Option<Net>> {
    read(path, |bytes| Ok(Net::from_bytes(bytes)?))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut partial = path.as_os_str().to_owned();
    partial.push(".partial");
    let written = (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&partial, bytes))
        .and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
