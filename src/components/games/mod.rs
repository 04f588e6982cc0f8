//! The archive, and the ways into and out of it.

mod list;
mod screen;

pub use list::GameList;
pub use screen::GamesScreen;
