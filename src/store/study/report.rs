//! What a review has found for the player.

use std::rc::Rc;

use gomoku_coach::{Case, Debrief, Praise, Standing};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub debrief: Rc<Debrief>,
    pub is_finished: bool,
}

/// Something that a review says of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Insight<'a> {
    Case(&'a Case),
    Praise(&'a Praise),
}

impl Report {
    /// More would be more than anyone takes in.
    const MOST_INSIGHTS: usize = 3;

    /// How many positions are judged, out of `standings().len()`.
    pub fn done(&self) -> usize {
        self.debrief.review.as_ref().map_or(0, |review| review.done)
    }

    pub fn standings(&self) -> &[Option<Standing>] {
        let review = self.debrief.review.as_ref();
        review.map_or(&[], |review| &review.standings)
    }

    /// Grows as the work goes on.
    pub(super) fn extent(&self) -> (usize, bool, usize) {
        (
            self.debrief.cases.len(),
            self.debrief.praise.is_some(),
            self.done(),
        )
    }

    /// In the order in which they are shown.
    pub fn insights(&self) -> Vec<Insight<'_>> {
        let cases = self.debrief.cases.iter().map(Insight::Case);
        let all = cases.chain(self.debrief.praise.iter().map(Insight::Praise));
        all.take(Self::MOST_INSIGHTS).collect()
    }

    pub fn insight(&self, step: usize) -> Option<Insight<'_>> {
        self.insights().into_iter().find(|it| it.step() == step)
    }

    pub fn case(&self, step: usize) -> Option<&Case> {
        let mut cases = self.debrief.cases.iter();
        cases.find(|case| case.moment.index + 1 == step)
    }
}

impl Insight<'_> {
    /// The number of its move.
    pub fn step(self) -> usize {
        match self {
            Self::Case(case) => case.moment.index + 1,
            Self::Praise(praise) => praise.index + 1,
        }
    }
}
