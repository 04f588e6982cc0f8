//! What is kept: settings, results, puzzle progress, and the games that this tab holds.

mod games;
mod ledger;
mod progress;
mod reducer;
mod settings;
mod stats;

pub use games::{Games, Held};
pub use ledger::{Entry, Ledger};
pub use progress::{Progress, day_of};
pub use reducer::{Action, Profile, Records};
pub use settings::{Language, Prefs, Settings, Theme, Verbosity};
pub use stats::{Stats, Tally};
