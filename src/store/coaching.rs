//! Where a review, a hint or an analysis stands, and what follows from that.

use std::rc::Rc;

use gomoku_rules::{Color, Point};

use super::{Insight, Kind, Lines, Phase, Remark, Report, Ring, State, Task};

/// None of this is stored. After a reload, a review or an analysis simply runs again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coaching {
    pub report: Rc<Report>,
    pub attempt: Option<Attempt>,
    pub hint: Option<Hinting>,
    pub lines: Rc<Lines>,
    /// The colour that a click sets down, while stones are being set up.
    pub brush: Option<Color>,
}

/// Trying another move at a key moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Choosing,
    Judging(Point),
    Judged { works: bool, remark: Remark },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hinting {
    pub advice: Option<(String, Remark)>,
    /// Asked for twice, so the point shows.
    pub is_revealed: bool,
}

impl State {
    pub fn is_analysing(&self) -> bool {
        self.session().kind == Kind::Analysis
    }

    /// Whether the game is one to look back on, so that Review stands where Hint did.
    pub fn is_past(&self) -> bool {
        !self.is_analysing() && (self.is_record() || self.whole_game().outcome().is_some())
    }

    /// The number of the move that the move list is at.
    pub fn step(&self) -> usize {
        self.viewing
            .unwrap_or_else(|| self.whole_game().moves().len())
    }

    /// What the review says of that move.
    pub fn insight(&self) -> Option<&Insight> {
        let insights = &self.coaching.report.insights;
        let step = insights.first().map(|_| self.step())?;
        insights.iter().find(|insight| insight.step == step)
    }

    /// What the coach is showing on the board.
    pub fn remark(&self) -> Option<Remark> {
        if self.is_training() {
            let remark = self.exercise().map(|exercise| exercise.remark.clone());
            let at = self.whole_game().moves().len();
            return Some(Remark {
                at,
                ..remark.unwrap_or_default()
            });
        }
        if let Some(Hinting {
            advice: Some((_, remark)),
            is_revealed: true,
        }) = &self.coaching.hint
        {
            return Some(remark.clone());
        }
        if self.is_analysing() {
            let ranked = (1..).zip(&self.coaching.lines.moves);
            let rings = ranked.map(|(rank, (point, ..))| (*point, Ring::Rank(rank)));
            let (at, rings) = (self.step(), rings.collect());
            return Some(Remark {
                at,
                rings,
                ..Remark::default()
            });
        }
        let insight = self.insight()?;
        let line = match &self.coaching.attempt {
            None => return Some(insight.remark.clone()),
            Some(Attempt::Judged { remark, .. }) => return Some(remark.clone()),
            Some(Attempt::Judging(point)) => vec![*point],
            Some(Attempt::Choosing) => Vec::new(),
        };
        Some(Remark {
            at: insight.step - 1,
            line,
            ..Remark::default()
        })
    }

    /// What the coach should be working on, most pressing first.
    pub(super) fn question(&self) -> Option<Task> {
        if self.is_training() {
            let exercise = self
                .exercise()
                .filter(|exercise| exercise.phase == Phase::Judging)?;
            return Some(Task::Grade(
                exercise.puzzle.clone(),
                exercise.played.clone(),
            ));
        }
        let coaching = &self.coaching;
        if let Some(Attempt::Judging(point)) = coaching.attempt {
            return Some(Task::Judge(self.insight()?.challenge.clone()?, point));
        }
        if coaching
            .hint
            .as_ref()
            .is_some_and(|hint| hint.advice.is_none())
        {
            return Some(Task::Hint);
        }
        if self.tab.reviewing {
            return (!coaching.report.is_finished).then_some(Task::Review);
        }
        let is_watched = !self.is_hidden && self.screen == super::Screen::Play;
        let has_more = !coaching.lines.is_finished && coaching.brush.is_none();
        (self.is_analysing() && is_watched && has_more).then_some(Task::Analyse)
    }
}
