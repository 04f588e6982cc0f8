//! The archive, and the ways into and out of it.

mod card;
mod filters;
mod list;
mod screen;

pub use card::open_game;
pub use list::GameList;
pub use screen::GamesScreen;
