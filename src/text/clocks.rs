//! Time on the clocks.

use gomoku_rules::{Seat, TimeControl};

use super::catalogue::{Text, sentences};
use crate::store::State;

impl Text {
    /// "5 min + 3 s", on one line.
    pub fn time_control(self, clock: Option<TimeControl>) -> String {
        clock.map_or(self.no_clock().into(), |it| {
            self.clock_terms(&it.minutes, &it.increment)
                .replace(' ', "\u{a0}")
        })
    }

    pub fn clock_name(self, state: &State, seat: Seat) -> String {
        let color = state
            .activity
            .session()
            .map(|it| it.opening().color_of(seat));
        color
            .map(|it| self.clock_of(&self.side(&it)))
            .unwrap_or_default()
    }

    /// Both clocks, as they stood when the player asked.
    pub(super) fn both_clocks(self, state: &State, now: u64) -> String {
        let read = |seat| {
            let seconds = state.time_at(seat, now)?.div_ceil(1_000);
            let color = state.activity.session()?.opening().color_of(seat);
            Some(self.time_left(&self.side(&color), &(seconds / 60), &(seconds % 60)))
        };
        let both = sentences([Seat::First, Seat::Second].into_iter().filter_map(read));
        if both.is_empty() {
            self.sentence(&self.no_clock())
        } else {
            both
        }
    }
}
