//! A review under way, and trying another move at its key moments.

use std::rc::Rc;

use gomoku_coach::{Answer, Puzzle};
use gomoku_rules::Point;

use super::report::{Insight, Report};
use crate::store::{
    game::Session,
    job::Task,
    scene::{Overlay, Ring, View},
};

/// None of this is stored. After a reload, the review simply runs again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reviewing {
    pub report: Report,
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Choosing,
    Judging(Point),
    Judged(Point, Rc<Answer>),
}

impl Attempt {
    /// The move tried, and what would follow it.
    pub fn line(&self) -> Vec<Point> {
        match self {
            Self::Choosing => Vec::new(),
            Self::Judging(point) => vec![*point],
            Self::Judged(point, answer) => match &**answer {
                Answer::Wins(Some(win)) | Answer::Loses(win) => [&[*point], &win.line[..]].concat(),
                Answer::LetsGo(Some(reply)) => vec![*point, reply.point],
                _ => vec![*point],
            },
        }
    }
}

impl Reviewing {
    pub(super) fn draw(&self, view: &mut View) {
        let Some(insight) = self.report.insight(view.step) else {
            return;
        };
        view.overlay = match &self.attempt {
            None => insight.overlay(view.shown.moves().last().copied()),
            Some(tried @ Attempt::Judged(point, answer)) if answer.works() => {
                Overlay::new(&tried.line(), &[(*point, Ring::Better)])
            }
            Some(tried) => Overlay::new(&tried.line(), &[]),
        };
        if let Some(moment) = insight.moment() {
            view.in_hand = Some(moment.played.color);
            if self.attempt.is_some() || insight.missed().is_some() {
                view.shown = view.whole.truncated(moment.index);
            }
        }
    }

    /// A try comes before the rest of the review.
    pub(super) fn task(&self, step: usize) -> Option<Task> {
        match (&self.attempt, self.report.insight(step)) {
            (Some(Attempt::Judging(point)), Some(Insight::Moment(moment))) => {
                Some(Task::Judge(moment.clone().into(), *point))
            }
            _ => (!self.report.is_finished).then_some(Task::Review),
        }
    }

    /// The puzzles that the review makes. The opponent's mistakes are not the player's to practise.
    pub(super) fn own_puzzles(&self, session: &Session) -> Vec<String> {
        let (player, game) = (session.player_color(), session.game());
        let moments = self
            .report
            .insights()
            .into_iter()
            .filter_map(Insight::moment);
        let own = moments.filter(|it| player.is_none_or(|player| player == it.played.color));
        let puzzles = own.filter_map(|moment| Puzzle::from_moment(&game, moment));
        puzzles.map(String::from).collect()
    }
}
