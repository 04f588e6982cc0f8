//! The archive of games, files of records and backups. All of it runs in a worker of its own, which
//! also words its answers, so that the page carries none of it and no move waits for it.

mod archive;
mod backup;
mod card;
mod librarian;
mod protocol;
mod records;
mod row;

pub use librarian::serve_library;
pub use protocol::{Filter, Format, Listing, Origin, PAGE, Request, Response, Row, Shelf};
