//! How long jobs take.

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use gomoku_coach::{Review, review};
use gomoku_rules::Game;

/// This thread's processor time on Linux, which other programs do not inflate. Elsewhere, the wall's.
fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let stat = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanos = stat.split(' ').next().and_then(|word| word.parse().ok());
    nanos.map_or_else(|| START.elapsed(), Duration::from_nanos)
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = clock();
    (work(), clock() - started)
}

/// The times of one review.
pub struct Times {
    pub whole: Duration,
    /// Until the first key moment or the ending, if there is either.
    pub first: Option<Duration>,
    pub longest_slice: Duration,
}

pub fn timed_review(game: &Game) -> (Review, Times) {
    let mut job = review(game);
    let (mut whole, mut first, mut longest_slice) = (Duration::ZERO, None, Duration::ZERO);
    loop {
        let (is_finished, slice) = timed(|| job.advance());
        let review = job.result();
        whole += slice;
        longest_slice = longest_slice.max(slice);
        if review.ending.is_some() || !review.moments.is_empty() {
            first.get_or_insert(whole);
        }
        if is_finished {
            let times = Times {
                whole,
                first,
                longest_slice,
            };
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
