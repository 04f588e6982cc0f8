//! One game: who plays it, its tree, and how its copies are told apart.

mod copy;
mod exchange;
mod session;
mod setup;
mod study;

pub use copy::GameCopy;
pub use exchange::{CONTENT_IDS, link_ids, moves_id};
pub use session::{GameId, GameResult, Header, Kind, OnlineGame, Session};
pub use setup::{Mode, Player, Setup, named_opening};
