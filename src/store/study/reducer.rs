use std::rc::Rc;

use gomoku_engine::Level;
use gomoku_rules::{Point, Turn};

use super::{
    report::Report,
    review::{Attempt, Reviewing},
    state::{Study, Tool},
};
use crate::store::{
    command::{Command, Step},
    context::{Context, Reduced, refusal},
    destination::Destination,
    event::{Event, Notice, Refusal, Spot},
    game::{Kind, Setup},
    job::Finding,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    Step(Step),
    /// Go on from the position shown: against the computer at this level, or moving both sides.
    Practise(Option<Level>),
    NewGame,
    Review,
    /// Keep what the review has found, and look no further.
    StopReview,
    NextMoment,
    TryAgain,
    /// Show the moment's answer.
    Tell,
    Undo,
    Analyse,
    Close,
}

impl TryFrom<Command> for Action {
    type Error = Refusal;

    fn try_from(command: Command) -> Result<Self, Refusal> {
        Ok(match command {
            Command::Turn(Turn::Stone(point)) => Self::Place(point),
            Command::Step(step) => Self::Step(step),
            Command::New => Self::NewGame,
            Command::Review => Self::Review,
            Command::NextMoment => Self::NextMoment,
            Command::TryAgain => Self::TryAgain,
            Command::Solution => Self::Tell,
            Command::Undo => Self::Undo,
            Command::Analyse => Self::Analyse,
            Command::Done => Self::Close,
            _ => return Err(Refusal::of(command)),
        })
    }
}

impl Study {
    pub(in crate::store) fn reduce(&mut self, action: Action, cx: &mut Context) -> Reduced {
        let view = self.view();
        let practise = |level, first| {
            let setup = Setup::practice(level, view.shown.position().turn());
            Destination::Practice(view.shown.clone().into(), setup, first)
        };
        match (action, &mut self.tool) {
            (Action::Step(step), _) => self.step(step.from(view.step), cx),
            (Action::Practise(level), _) => cx.go(practise(level, None)),
            (Action::NewGame, _) => cx.go(Destination::NewGame(None, None)),
            (Action::Review, _) if view.whole.moves().is_empty() => {
                return Err(Refusal::NothingToReview);
            }
            (Action::Review, _) => cx.go(Destination::Review(self.session.clone())),
            (Action::Analyse, _) => {
                let shown = view.shown.moves().len();
                cx.go(Destination::Analysis(self.session.clone(), shown));
            }
            (Action::Close, _) if self.session.kind == Kind::Analysis => {
                self.reduce(Action::Analyse, cx)?;
            }
            (Action::Close, Tool::Review(_)) if self.origin != Some(self.session.id) => {
                cx.go(Destination::Replay(self.session.clone()));
            }
            (Action::Close, _) => cx.go_back_to(self.origin),

            (Action::Place(point), Tool::Review(reviewing))
                if reviewing.report.case(view.step).is_some() =>
            {
                reviewing.attempt = Some(Attempt::Choosing);
                let tried = view.whole.truncated(view.step - 1).play(point);
                tried.map_err(refusal(Turn::Stone(point)))?;
                reviewing.attempt = Some(Attempt::Judging(point));
            }
            (Action::StopReview, Tool::Review(reviewing)) => {
                reviewing.report.is_finished = true;
                Rc::make_mut(&mut cx.profile.progress)
                    .add_own(&reviewing.own_puzzles(&self.session));
                cx.emit(Notice::ReviewStopped);
                cx.emit(Event::Focus(Spot::Coach));
            }
            (Action::NextMoment, Tool::Review(reviewing)) => {
                let steps = Vec::from_iter(reviewing.report.insights().iter().map(|it| it.step()));
                let later = steps.iter().skip_while(|&&step| step != view.step).nth(1);
                self.step(*later.or(steps.first()).ok_or(Refusal::NoKeyMoment)?, cx);
            }
            (Action::Tell, Tool::Review(reviewing))
                if reviewing.report.case(view.step).is_some() =>
            {
                reviewing.attempt = Some(Attempt::Told);
                cx.emit(Event::Stepped);
            }
            // The try is what Undo takes back, not the game under review.
            (Action::TryAgain, Tool::Review(_))
            | (
                Action::Undo,
                Tool::Review(Reviewing {
                    attempt: Some(_), ..
                }),
            ) => {
                self.try_again(view.step, cx)?;
            }

            (Action::Place(point), _) => {
                cx.go(practise(self.session.setup.opponent(), Some(point)));
            }
            (Action::Undo, _) => return Err(Refusal::NothingToUndo),
            (Action::StopReview | Action::NextMoment | Action::TryAgain | Action::Tell, _) => {
                return Err(Refusal::NoKeyMoment);
            }
        }
        Ok(())
    }

    /// A search that was interrupted starts again, and is ignored until it has caught up.
    pub(in crate::store) fn receive(&mut self, finding: Finding, cx: &mut Context) {
        match (finding, &mut self.tool) {
            (Finding::Review(debrief, is_finished), Tool::Review(reviewing)) => {
                let report = Report {
                    debrief,
                    is_finished,
                };
                if report.extent() >= reviewing.report.extent() {
                    self.take_report(report, cx);
                }
            }
            (Finding::Answer(answer), Tool::Review(Reviewing { attempt, .. })) => {
                if let Some(Attempt::Judging(point)) = *attempt {
                    cx.emit(Event::Judged(answer.works()));
                    *attempt = Some(Attempt::Judged(point, answer));
                }
            }
            _ => {}
        }
    }

    /// A deleted game is gone from the board too.
    pub(in crate::store) fn follow(&self, cx: &mut Context) {
        let held = cx.profile.games.held(self.session.id);
        if held.is_some_and(|held| held.copy.session.is_none()) {
            cx.go(Destination::Fallback);
        }
    }

    fn step(&mut self, count: usize, cx: &mut Context) {
        self.cursor = self.session.node_at(count);
        cx.emit(Event::Stepped);
        match &mut self.tool {
            Tool::Review(reviewing) => reviewing.attempt = None,
            Tool::Replay if self.cursor == self.session.head => cx.emit(Event::Standing),
            Tool::Replay => {}
        }
    }

    fn try_again(&mut self, now: usize, cx: &mut Context) -> Reduced {
        if let Tool::Review(reviewing) = &mut self.tool {
            let cases = reviewing.report.debrief.cases.iter();
            let nearest = cases
                .map(|it| it.moment.index + 1)
                .min_by_key(|step| step.abs_diff(now));
            self.cursor = self.session.node_at(nearest.ok_or(Refusal::NoKeyMoment)?);
            reviewing.attempt = Some(Attempt::Choosing);
            cx.emit(Event::Challenged);
        }
        Ok(())
    }

    fn take_report(&mut self, report: Report, cx: &mut Context) {
        let Tool::Review(reviewing) = &mut self.tool else {
            return;
        };
        let is_first_word = reviewing.report.insights().is_empty();
        reviewing.report = report;
        let (report, is_trying) = (&reviewing.report, reviewing.attempt.is_some());
        let first = report.insights().first().map(|insight| insight.step());
        let lead = first
            .filter(|_| !is_trying)
            .map(|step| self.session.node_at(step));
        // Whoever has begun to look around is left where they are.
        if is_first_word && self.cursor == self.session.head {
            self.cursor = lead.unwrap_or(self.cursor);
        }
        // One announcement, at the end: a second so soon after would replace the first unheard.
        if report.is_finished {
            Rc::make_mut(&mut cx.profile.progress).add_own(&reviewing.own_puzzles(&self.session));
            if lead == Some(self.cursor) {
                cx.emit(Event::Stepped);
            }
            cx.emit(Event::ReviewFinished(report.insights().len()));
        }
    }
}
