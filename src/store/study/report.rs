//! What a review has found, move by move.

use std::rc::Rc;

use gomoku_coach::{Ending, Kind, Moment, Review, Slip, Standing, Win};

use crate::store::scene::{Overlay, Ring};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub review: Option<Rc<Review>>,
    pub is_finished: bool,
}

/// Something that a review says of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Insight<'a> {
    Moment(&'a Moment),
    /// After so many moves, with no single move to blame.
    AlreadyLost(usize, &'a Win),
    /// The evaluation's opinion, with no proof.
    Slip(Slip),
}

impl Report {
    /// How many positions are judged, out of `standings().len()`.
    pub fn done(&self) -> usize {
        self.review.as_ref().map_or(0, |review| review.done)
    }

    pub fn standings(&self) -> &[Option<Standing>] {
        self.review.as_ref().map_or(&[], |review| &review.standings)
    }

    /// All of them in order of move, and for one move the surest first.
    pub fn findings(&self) -> Vec<Insight<'_>> {
        let Some(review) = &self.review else {
            return Vec::new();
        };
        let moments = review.moments.iter().chain(&review.collapse);
        let mut all: Vec<_> = moments.map(Insight::Moment).collect();
        if let Some(Ending::AlreadyLost { from, win, slip }) = &review.ending {
            all.extend(win.as_ref().map(|win| Insight::AlreadyLost(*from, win)));
            all.extend(slip.map(Insight::Slip));
        }
        all.sort_by_key(|insight| insight.step());
        all
    }

    /// The surest one for each move that has any.
    pub fn insights(&self) -> Vec<Insight<'_>> {
        let mut insights = self.findings();
        insights.dedup_by_key(|insight| insight.step());
        insights
    }

    pub fn insight(&self, step: usize) -> Option<Insight<'_>> {
        self.findings().into_iter().find(|it| it.step() == step)
    }

    /// The step of the insight that explains the result.
    pub fn main_step(&self) -> Option<usize> {
        match self.review.as_ref()?.ending.as_ref()? {
            Ending::LostBy { index } => Some(index + 1),
            Ending::AlreadyLost { from, win, .. } => win.as_ref().map(|_| *from),
        }
    }
}

impl<'a> Insight<'a> {
    /// The number of its move.
    pub fn step(self) -> usize {
        match self {
            Self::Moment(moment) => moment.index + 1,
            Self::AlreadyLost(from, _) => from,
            Self::Slip(slip) => slip.index + 1,
        }
    }

    /// The key moment, at which another move can be tried.
    pub fn moment(self) -> Option<&'a Moment> {
        match self {
            Self::Moment(moment) => Some(moment),
            _ => None,
        }
    }

    /// The win that the move missed, which is shown from before it.
    pub fn missed(self) -> Option<&'a Win> {
        let moment = self.moment().filter(|it| it.kind == Kind::MissedWin);
        moment?.missed.as_ref()
    }

    /// What is drawn. `played` is the game's move at its step.
    pub(super) fn overlay(self, played: Option<gomoku_rules::Point>) -> Overlay {
        let (win, better) = match self {
            Self::Moment(moment) => {
                let win = self.missed().or(moment.allowed.as_ref());
                (win, Some((moment.better.point, Ring::Better)))
            }
            Self::AlreadyLost(_, win) => (Some(win), None),
            Self::Slip(slip) => (None, Some((slip.preferred, Ring::Hint))),
        };
        let rings = better
            .zip(played)
            .map(|(better, played)| [(played, Ring::Played), better]);
        Overlay::new(
            win.map_or(&[], |win| &win.line),
            rings.as_ref().map_or(&[], |it| it),
        )
    }
}
