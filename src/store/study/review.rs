//! A review under way, and trying another move at its key moments.

use std::rc::Rc;

use gomoku_coach::{Answer, Moment, Puzzle};
use gomoku_rules::Point;

use super::report::{Insight, Report};
use crate::store::{
    game::{Kind, Mode, Session},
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
    /// The player has asked for the answer.
    Told,
    Choosing,
    Judging(Point),
    Judged(Point, Rc<Answer>),
}

/// As much of a line as anyone can follow.
pub fn shown_part(line: &[Point]) -> &[Point] {
    const MOST_STONES: usize = 9;
    &line[..line.len().min(MOST_STONES)]
}

impl Attempt {
    /// The move tried, and what would follow it.
    pub fn line(&self) -> Vec<Point> {
        match self {
            Self::Told | Self::Choosing => Vec::new(),
            Self::Judging(point) => vec![*point],
            Self::Judged(point, answer) => match &**answer {
                Answer::Wins(Some(win)) | Answer::Loses(win) => {
                    [&[*point], shown_part(&win.line)].concat()
                }
                Answer::LetsGo(Some(reply)) => vec![*point, reply.point],
                _ => vec![*point],
            },
        }
    }
}

impl Reviewing {
    pub(super) fn draw(&self, view: &mut View) {
        let case = match self.report.insight(view.step) {
            None => return,
            Some(Insight::Praise(praise)) => {
                let line = shown_part(&praise.win.line);
                return view.overlay = Overlay::new(&line[1..], &[(line[0], Ring::Better)]);
            }
            Some(Insight::Case(case)) => case,
        };
        let Moment {
            played,
            better,
            missed,
            allowed,
            ..
        } = &case.moment;
        let rings = [(played.point, Ring::Played), (better.point, Ring::Better)];
        view.overlay = match &self.attempt {
            None => Overlay::new(&[], &rings[..1]),
            Some(Attempt::Told) => {
                let win = missed.as_ref().or(allowed.as_ref());
                Overlay::new(win.map_or(&[], |it| shown_part(&it.line)), &rings)
            }
            Some(tried @ Attempt::Judged(point, answer)) if answer.works() => {
                Overlay::new(&tried.line(), &[(*point, Ring::Better)])
            }
            Some(tried) => Overlay::new(&tried.line(), &[]),
        };
        view.overlay.shape = case
            .shape
            .as_ref()
            .map(|it| it.stones.clone())
            .unwrap_or_default();
        view.in_hand = Some(played.color);
        let is_before = |it: &Attempt| *it != Attempt::Told || missed.is_some();
        if self.attempt.as_ref().is_some_and(is_before) {
            view.shown = view.whole.truncated(case.moment.index);
        }
    }

    /// A try comes before the rest of the review.
    pub(super) fn task(&self, step: usize, session: &Session) -> Option<Task> {
        match (&self.attempt, self.report.case(step)) {
            (Some(Attempt::Judging(point)), Some(case)) => {
                Some(Task::Judge(case.moment.clone().into(), *point))
            }
            _ => (!self.report.is_finished).then(|| Task::Review(session.player_color())),
        }
    }

    /// The puzzles that the review makes. Other people's mistakes are not the player's to practise.
    pub(super) fn own_puzzles(&self, session: &Session) -> Vec<String> {
        let is_own = matches!(session.kind, Kind::Counted | Kind::Practice | Kind::Online)
            || session.setup.mode == Mode::Link;
        let (cases, game) = (
            self.report.debrief.cases.iter().filter(|_| is_own),
            session.game(),
        );
        let puzzles = cases.filter_map(|case| Puzzle::from_moment(&game, &case.moment));
        puzzles.map(String::from).collect()
    }
}
