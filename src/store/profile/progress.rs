//! What the player has done in puzzles and lessons. Copies merge in any order, as ledgers do.

use gomoku_coach::Label;
use serde::{Deserialize, Serialize};

const FIRST_RATING: u16 = 800;
const DAY_MS: u64 = 86_400_000;
/// A missed puzzle comes back after a night's sleep, or after this many others.
const REST_MS: u64 = DAY_MS / 2;
const REST_TRIES: usize = 12;
/// A mistake of the player's own comes back so many days after each time that it is solved. Once
/// these have run out, it has stayed solved.
const OWN_INTERVALS: [u64; 3] = [1, 3, 7];

/// The outcome of one sitting at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Try {
    at: u64,
    id: u32,
    /// The puzzle's rating if this try moves the player's, and else 0.
    rating: u16,
    /// With no wrong move, and no point given away.
    solved: bool,
}

/// Each list is in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    tries: Vec<Try>,
    /// The days on which the daily puzzle was finished.
    days: Vec<u64>,
    /// The ids of finished lessons.
    lessons: Vec<String>,
    /// Puzzles from the player's own games, as text.
    own: Vec<String>,
}

/// Days since 1970, by a clock that is `zone` minutes ahead of UTC.
pub fn day_of(now: u64, zone: i32) -> u64 {
    now.saturating_add_signed(i64::from(zone) * 60_000) / DAY_MS
}

impl Progress {
    /// Only the first try at a puzzle is rated, and a miss is not made good until it is due.
    pub fn record(&mut self, Label { id, rating }: Label, solved: bool, now: u64) {
        let latest = self.tries.iter().rfind(|tried| tried.id == id);
        if latest.is_some_and(|tried| !tried.solved) && self.due(now).all(|due| due != id) {
            return;
        }
        let rating = if self.has_tried(id) { 0 } else { rating };
        let at = self
            .tries
            .last()
            .map_or(now, |last| now.max(last.at.saturating_add(1)));
        self.tries.push(Try {
            at,
            id,
            rating,
            solved,
        });
    }

    pub fn finish_daily(&mut self, day: u64) {
        include(&mut self.days, &[day]);
    }

    pub fn finish_lesson(&mut self, id: &str) {
        include(&mut self.lessons, &[id.to_owned()]);
    }

    pub fn add_own(&mut self, puzzles: &[String]) {
        include(&mut self.own, puzzles);
    }

    pub fn merge(&mut self, other: &Self) {
        include(&mut self.tries, &other.tries);
        include(&mut self.days, &other.days);
        include(&mut self.lessons, &other.lessons);
        include(&mut self.own, &other.own);
    }

    pub fn own(&self) -> &[String] {
        &self.own
    }

    /// The player's own puzzles whose turn has come. A miss starts the intervals afresh, and
    /// solving one early does not count.
    pub fn own_due(&self, now: u64) -> impl Iterator<Item = &str> {
        self.own.iter().map(String::as_str).filter(move |text| {
            let id = Label::of(text).id;
            let (mut intervals, mut due) = (OWN_INTERVALS.iter(), Some(0));
            for tried in self.tries.iter().filter(|tried| tried.id == id) {
                if !tried.solved {
                    (intervals, due) = (OWN_INTERVALS.iter(), None);
                } else if due.is_none_or(|due| tried.at >= due) {
                    // Half a day short, so that the hour of the day does not matter.
                    let rest = intervals
                        .next()
                        .map_or(u64::MAX, |days| days * DAY_MS - REST_MS);
                    due = Some(tried.at.saturating_add(rest));
                }
            }
            due.map_or_else(
                || self.due(now).any(|missed| missed == id),
                |due| now >= due,
            )
        })
    }

    pub fn has_finished_daily(&self, day: u64) -> bool {
        self.days.contains(&day)
    }

    pub fn has_tried(&self, id: u32) -> bool {
        self.tries.iter().any(|tried| tried.id == id)
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|id| id == lesson)
    }

    /// The puzzles that were missed at their latest try, long enough ago, oldest first.
    pub fn due(&self, now: u64) -> impl Iterator<Item = u32> {
        let tries = self.tries.iter().enumerate();
        let due = tries.filter(move |&(index, tried)| {
            let later = &self.tries[index + 1..];
            let has_rested = later.len() >= REST_TRIES || now.saturating_sub(tried.at) >= REST_MS;
            !tried.solved && has_rested && later.iter().all(|other| other.id != tried.id)
        });
        due.map(|(_, tried)| tried.id)
    }

    /// Daily puzzles on consecutive days. Today's can still be to come.
    pub fn streak(&self, today: u64) -> usize {
        let is_done = |day: &u64| self.days.contains(day);
        (0..today).rev().take_while(is_done).count() + usize::from(is_done(&today))
    }

    pub fn rating(&self) -> u16 {
        self.ratings().pop().unwrap_or(FIRST_RATING)
    }

    /// The rating at first and after each rated try: Elo with a straight expectation, and large
    /// early steps so that a strong player is not kept waiting.
    pub fn ratings(&self) -> Vec<u16> {
        let mut rating = i32::from(FIRST_RATING);
        let mut ratings = vec![FIRST_RATING];
        for tried in self.tries.iter().filter(|tried| tried.rating > 0) {
            let expected = (50 + (rating - i32::from(tried.rating)) / 8).clamp(5, 95);
            let stride = (168 - 8 * ratings.len() as i32).max(32);
            rating += stride * (100 * i32::from(tried.solved) - expected) / 100;
            rating = rating.clamp(100, 4000);
            ratings.push(rating as u16);
        }
        ratings
    }
}

/// Leaves `list` in order, with each item once.
fn include<T: Ord + Clone>(list: &mut Vec<T>, items: &[T]) {
    for item in std::mem::take(list).iter().chain(items) {
        if let Err(place) = list.binary_search(item) {
            list.insert(place, item.clone());
        }
    }
}
