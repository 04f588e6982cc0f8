//! The worker that writes the archive, and reads files, so that no move waits for either.

mod file;
mod import;
mod positions;
mod protocol;
mod worker;

pub use protocol::{Filter, List, Listing, Origin, PAGE, Reached, Request, Response, Row};
pub use worker::{ArchiveWorker, serve_archive};
