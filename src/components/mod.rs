//! What the player sees. Screens read the store; `Board`, its cells and the widgets take props.

#[macro_use]
mod styles;

mod alerts;
mod analysis;
mod announcer;
mod app;
mod board;
mod board_screen;
mod branches;
mod by_opening;
mod command_panel;
mod controls;
mod dialogs;
mod face;
mod games;
mod guide;
mod header;
mod icons;
mod later;
mod more;
mod move_list;
mod online;
mod play;
mod prompt;
mod puzzles;
mod recent_form;
mod remark_style;
mod setup;
mod stage;
mod stats_panel;
mod study;
mod top_bar;

mod widgets;

pub use app::start;
pub use later::LateCode;
