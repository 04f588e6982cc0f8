//! What is kept, in what form, and where. `docs/storage.md` gives the reasons.

pub mod archive;
pub mod backup;
pub mod card;
pub mod device;
pub mod format;
pub mod tables;
