//! The first screen: an opponent, and a way to start.

mod asides;
mod choices;
mod ladder;
mod options;
mod screen;

pub use asides::SetupAsides;
pub use choices::choices;
pub use screen::SetupScreen;
