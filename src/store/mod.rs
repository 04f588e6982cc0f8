//! The one store: [`State`], [`Action`] and [`reduce`]. Plain Rust, with no browser in it.

mod action;
mod advice;
mod coaching;
mod cue;
mod job;
mod ledger;
mod reducer;
mod saved;
mod scene;
mod session;
mod setup;
mod state;
mod stats;
mod turn;

pub use action::{Action, Coach, Edit, Stamp, Step};
pub use advice::{Advice, Insight, Lines, Remark, Report, Ring};
pub use coaching::{Attempt, Coaching};
pub use cue::{Cue, Cues, Sound, Spot};
pub use job::{Job, Reply, Task};
pub use ledger::{Ledger, Verdict};
pub use reducer::reduce;
pub use saved::{Document, Envelope, Recent, Shared, Tab, open};
pub use scene::{BoardView, PointView, Scene};
pub use session::{Header, Kind, Refusal, Session};
pub use setup::{Mode, Prefs, Settings, Setup, Theme, Verbosity};
pub use state::{Alert, Dialog, Screen, State};
pub use stats::{Stats, Tally};
pub use turn::{Seat, Stage, Turn};
