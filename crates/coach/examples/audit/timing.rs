//! How long jobs take.

use std::time::Duration;

use cpu_time::ThreadTime;
use gomoku_coach::{Debrief, debrief};
use gomoku_rules::Game;

/// In this thread's processor time, which other programs do not inflate.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = ThreadTime::now();
    (work(), started.elapsed())
}

/// The times of one review.
#[derive(Default)]
pub struct Times {
    pub whole: Duration,
    /// Until the first case, if there is one.
    pub first: Option<Duration>,
    pub longest_slice: Duration,
}

pub fn timed_review(game: &Game) -> (Debrief, Times) {
    let mut job = debrief(game, None);
    let mut times = Times::default();
    loop {
        let (is_finished, slice) = timed(|| job.advance());
        let review = job.result();
        times.whole += slice;
        times.longest_slice = times.longest_slice.max(slice);
        if !review.cases.is_empty() {
            times.first.get_or_insert(times.whole);
        }
        if is_finished {
            return (review, times);
        }
    }
}

pub fn print_spread(name: &str, times: impl IntoIterator<Item = Duration>) {
    let mut millis: Vec<_> = times.into_iter().map(|time| time.as_millis()).collect();
    millis.sort_unstable();
    if let Some(worst) = millis.last() {
        let count = millis.len();
        let (median, high) = (millis[count / 2], millis[count * 9 / 10]);
        println!("{name}, ms: median {median}, 90th percentile {high}, worst {worst} (of {count})");
    }
}
