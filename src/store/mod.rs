//! The one store: [`State`], [`Action`] and [`reduce`]. Plain Rust, with no browser and no words.

mod action;
mod activity;
mod alert;
pub mod analysis;
mod clock;
mod command;
mod context;
mod destination;
mod event;
mod game;
mod job;
mod navigation;
pub mod online;
pub mod play;
pub mod profile;
pub mod puzzle;
mod reducer;
mod scene;
pub mod setup;
mod stamp;
mod state;
pub mod study;
pub mod ui;

pub use action::Action;
pub use activity::{Activity, Download};
pub use alert::{Alert, Part, sound_part};
pub use command::{Command, Query, Step};
pub use destination::{Destination, Page, Pick, Place};
pub use event::{Event, Notice, Refusal, Spot};
pub use game::{
    GameCopy, GameId, GameResult, Header, Kind, Mode, OnlineGame, Player, Session, Setup, link_ids,
    moves_id, named_opening,
};
pub use job::{Finding, Job, Task};
pub use reducer::{Reducer, reduce, reduce_game, reduce_online};
pub use scene::{BoardView, PointView, Ring, Scene, Symbol, View};
pub use stamp::Stamp;
pub use state::State;
