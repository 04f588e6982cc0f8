//! Chooses a puzzle.

use std::{cmp::Reverse, collections::BinaryHeap, iter::from_fn};

use gomoku_coach::{Label, Puzzle};

use super::{
    exercise::{END_OF_LINK, Exercise, Source},
    lessons::LESSONS,
    theme::Theme,
};
use crate::store::{destination::Pick, profile::Progress, stamp::Stamp};

/// The daily puzzle is for everyone, so it is neither trivial nor deep.
const DAILY_RATINGS: std::ops::Range<u16> = 900..1500;
/// How far from the player's rating the next puzzle's may be drawn.
const SPREAD: u16 = 100;

pub struct Picker<'a> {
    pub set: &'a [(Label, String)],
    pub progress: &'a Progress,
    pub current: Option<&'a Exercise>,
    pub own_shown: &'a [u32],
    pub stamp: Stamp,
}

impl<'a> Picker<'a> {
    /// There is none if a link is broken, or the player has no puzzles of their own.
    pub fn pick(&self, pick: &'a Pick) -> Option<Exercise> {
        let text = match pick {
            Pick::Current | Pick::Next => self.next(),
            Pick::Daily => self.daily(),
            Pick::Own => self.own(),
            Pick::Theme(theme) => self.near_rating(Some(*theme)),
            Pick::Named(name) => match (name.strip_prefix("lesson-"), name.parse()) {
                (Some(id), _) => Some(LESSONS.iter().find(|lesson| lesson.id == id)?.puzzle),
                (_, Ok(id)) => self.by_id(id),
                _ => name.strip_suffix(END_OF_LINK),
            },
        }?;
        Some(Exercise::new(
            std::rc::Rc::new(text.parse().ok()?),
            self.source(text),
        ))
    }

    fn source(&self, text: &str) -> Source {
        let id = Label::of(text).id;
        match LESSONS.iter().find(|lesson| lesson.puzzle == text) {
            Some(lesson) => Source::Lesson(lesson),
            None if self.progress.own().iter().any(|own| own == text) => Source::Own,
            None if self.daily() == Some(text) => Source::Daily(self.stamp.day()),
            None if self.set.iter().all(|(_, known)| known != text) => Source::Link,
            None if self.progress.has_tried(id) => Source::Again,
            None => Source::Set,
        }
    }

    /// Lessons follow each other. Otherwise new puzzles take turns with the player's own mistakes.
    fn next(&self) -> Option<&'a str> {
        let preferred = match self.current.map(|current| current.source) {
            Some(Source::Lesson(done)) => {
                let mut later = LESSONS.iter().skip_while(|&lesson| lesson != done);
                later.nth(1).map(|lesson| lesson.puzzle)
            }
            Some(Source::Own | Source::Again) => None,
            _ => self.unseen_own().or_else(|| {
                let mut due = self.progress.due(self.stamp.now);
                due.find_map(|id| self.by_id(id).filter(|text| !self.is_current(text)))
            }),
        };
        preferred.or_else(|| self.near_rating(None))
    }

    fn near_rating(&self, theme: Option<Theme>) -> Option<&'a str> {
        let target = self.progress.rating() + self.stamp.random % (2 * SPREAD) - SPREAD;
        let current = self.current.map(|current| current.puzzle.label().id);
        let mut waiting = BinaryHeap::from_iter(self.set.iter().map(|(label, text)| {
            let is_stale = current == Some(label.id) || self.progress.has_tried(label.id);
            let chance = shuffled(label.id, self.stamp.id()) % u32::from(SPREAD);
            Reverse((
                is_stale,
                u32::from(label.rating.abs_diff(target)) + chance,
                text.as_str(),
            ))
        }));
        // Reading a puzzle is slow, so they are read nearest first.
        let is_wanted = |text: &&str| {
            theme.is_none_or(|theme| text.parse().is_ok_and(|it| theme.includes(&it)))
        };
        from_fn(|| Some(waiting.pop()?.0.2)).find(is_wanted)
    }

    fn daily(&self) -> Option<&'a str> {
        daily(self.set, self.stamp.day())
    }

    /// Those that are due take turns.
    fn own(&self) -> Option<&'a str> {
        let due = self
            .progress
            .own_due(self.stamp.now)
            .filter(|text| is_sound(text));
        due.min_by_key(|text| {
            self.own_shown
                .iter()
                .rposition(|&id| id == Label::of(text).id)
        })
    }

    /// Unasked, one that was passed over does not come again on this visit.
    fn unseen_own(&self) -> Option<&'a str> {
        self.own()
            .filter(|text| !self.own_shown.contains(&Label::of(text).id))
    }

    fn by_id(&self, id: u32) -> Option<&'a str> {
        let listed = self.set.iter().find(|(label, _)| label.id == id);
        listed.map(|(_, text)| text.as_str())
    }

    fn is_current(&self, text: &str) -> bool {
        self.current
            .is_some_and(|current| current.puzzle.label() == Label::of(text))
    }
}

/// The same for everyone whose calendar shows that day.
pub fn daily(set: &[(Label, String)], day: u64) -> Option<&str> {
    let fitting = set
        .iter()
        .filter(|(label, _)| DAILY_RATINGS.contains(&label.rating));
    Some(&fitting.min_by_key(|(label, _)| shuffled(label.id, day))?.1)
}

/// A damaged puzzle of the player's own is passed over, as checking them all would slow each load.
fn is_sound(text: &str) -> bool {
    text.parse::<Puzzle>().is_ok()
}

/// An order of the ids that differs with each seed.
fn shuffled(id: u32, seed: u64) -> u32 {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    ((seed.wrapping_mul(GOLDEN) ^ u64::from(id)).wrapping_mul(GOLDEN) >> 33) as u32
}
