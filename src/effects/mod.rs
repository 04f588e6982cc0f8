//! One hook for each thing outside the store that must follow it.

mod archive;
mod engine;
mod feedback;
mod keys;
mod language;
mod library;
mod persist;
mod puzzles;
mod route;
mod speech;
mod store;
mod theme;
mod visibility;

pub use archive::{flush_archive, use_archive};
pub use engine::use_engine;
pub use feedback::use_feedback;
pub use keys::use_keys;
pub use language::{load_language, use_language};
pub use persist::{stored_language, use_persistent_store};
pub use puzzles::use_puzzles;
pub use route::{address_of, use_route};
pub use speech::use_speech;
pub use store::{Store, use_store};
pub use theme::use_theme;
pub use visibility::use_visibility;
