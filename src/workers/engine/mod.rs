//! The worker that thinks.

mod work;
mod worker;

#[cfg(test)]
pub use work::Work;
pub use worker::{EngineWorker, Request, Response, serve_engine};
