//! One hook for each thing outside the store that must follow it.

mod arrival;
mod engine;
mod feedback;
mod keeping;
mod keys;
mod loading;
mod online;
mod page;
mod route;
mod speech;
mod store;
mod taps;

pub use arrival::{Arrival, arrive};
pub use engine::use_engine;
pub use feedback::use_feedback;
pub use keeping::use_keeping;
pub use keys::use_keys;
pub use loading::{load_whole_text, use_language, use_puzzles};
pub use online::use_online;
pub use page::use_page;
pub use route::{open_fragment, use_route};
pub use speech::use_speech;
pub use store::{Store, use_new_store, use_store};
pub use taps::use_tap_guard;
