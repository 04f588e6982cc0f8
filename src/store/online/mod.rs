//! Playing a friend through a relay. The [`Lobby`] holds the tables, which referee themselves, and
//! [`Online`] is the one in front. Only `state.rs` is in the first download.

mod lobby;
mod news;
mod reducer;
mod sessions;
mod state;

pub use lobby::{Contact, Lobby, OwnChoices, Relays};
pub use news::News;
pub use reducer::Action;
pub(super) use reducer::reduce;
pub use state::{Online, Question};
