//! Around the board in a game: who plays, what to do next, and how it ended.

mod clock;
mod link;
mod opening;
mod player_bar;
mod prompts;
mod result_card;

pub use clock::Clock;
pub use opening::opening_prompt;
pub use player_bar::PlayerBar;
pub use prompts::play_prompt;
pub use result_card::ResultCard;
