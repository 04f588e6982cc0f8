use gomoku_engine::Level;
use yew::prelude::*;

use super::widgets::{Choice, radio_group};
use crate::speech;

/// The levels by number, under the name of the chosen one.
pub fn level_group(
    group: &'static str,
    chosen: Level,
    on: impl Fn(Level) -> Callback<Event>,
) -> Html {
    let levels = Level::ALL.map(|level| Choice {
        name: Some(speech::level_name(level).into()),
        ..Choice::new(level.number().to_string(), level == chosen, on(level))
    });
    radio_group(group, speech::level_name(chosen), levels.into())
}
