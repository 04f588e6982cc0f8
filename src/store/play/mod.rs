//! Playing a game: counted, for practice, or by link.

mod link;
mod reducer;
mod state;

pub(super) use link::receive;
pub use reducer::Action;
pub use state::Play;
