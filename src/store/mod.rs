//! The one store: [`State`], [`Action`] and [`reduce`]. Plain Rust, with no browser in it.

mod action;
mod advice;
mod coaching;
mod cue;
mod job;
mod ledger;
mod lessons;
mod picker;
mod progress;
mod reducer;
mod saved;
mod scene;
mod session;
mod setup;
mod state;
mod stats;
mod training;
mod turn;

pub use action::{Action, Coach, Edit, Stamp, Step, Train};
pub use advice::{Advice, Grade, Insight, Lines, Remark, Report, Ring};
pub use coaching::{Attempt, Coaching};
pub use cue::{Cue, Cues, Sound, Spot};
pub use job::{Job, Reply, Task};
pub use ledger::{Ledger, Verdict};
pub use lessons::{LESSONS, Lesson};
pub use progress::{Progress, day_of};
pub use reducer::reduce;
pub use saved::{Document, Envelope, Recent, Shared, Tab, open};
pub use scene::{BoardView, PointView, Scene};
pub use session::{Header, Kind, Refusal, Session};
pub use setup::{Mode, Prefs, Settings, Setup, Theme, Verbosity};
pub use state::{Alert, Dialog, Screen, State};
pub use stats::{Stats, Tally};
pub use training::{Exercise, Phase, Pick, Set, Source, Training};
pub use turn::{Seat, Stage, Turn};
