//! What the player sees. Screens read the store; `Board` and its cells take plain values.

/// A component's own rules, as a class. The sheet is built and mounted once.
macro_rules! scoped {
    ($css:tt) => {{
        thread_local!(static CLASS: yew::Classes = $crate::components::styles::mount(stylist::css!($css)));
        CLASS.with(Clone::clone)
    }};
}

mod alerts;
mod announcer;
mod app;
mod board;
mod coach;
mod command_panel;
mod controls;
mod dialogs;
mod games_screen;
mod guide;
mod header;
mod level_group;
mod move_list;
mod play_screen;
mod prompt;
mod puzzles;
mod remark_style;
mod setup_panel;
mod shelf;
mod stage;
mod stats_panel;
mod styles;
mod turn_indicator;
mod widgets;

pub use app::start;
