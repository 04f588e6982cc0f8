//! What the player is doing. This is the one place that lists the activities, and it only forwards.

use std::rc::Rc;

use super::{
    action::Action,
    analysis::Analysing,
    command::Command,
    context::{Context, Reduced},
    event::Refusal,
    game::Session,
    job::Job,
    play::Play,
    profile::Profile,
    puzzle::{self, Puzzles},
    scene::View,
    setup,
    study::Study,
    ui::Ui,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Setup,
    Play(Play),
    Study(Study),
    Analysis(Analysing),
    Puzzle(Puzzles),
}

impl Activity {
    /// The game on the board.
    pub fn session(&self) -> Option<&Rc<Session>> {
        match self {
            Self::Play(Play { session, .. }) | Self::Study(Study { session, .. }) => Some(session),
            Self::Analysis(analysing) => Some(&analysing.line),
            Self::Setup | Self::Puzzle(_) => None,
        }
    }

    pub fn analysis(&self) -> Option<&Analysing> {
        match self {
            Self::Analysis(analysing) => Some(analysing),
            _ => None,
        }
    }

    pub fn is_analysis(&self) -> bool {
        self.analysis().is_some()
    }

    pub(super) fn view(&self, profile: &Profile) -> View {
        match self {
            Self::Setup => setup::view(profile),
            Self::Play(play) => play.view(),
            Self::Study(study) => study.view(),
            Self::Analysis(analysing) => analysing.view(),
            Self::Puzzle(puzzles) => puzzles.view(),
        }
    }

    pub(super) fn job(&self, ui: &Ui) -> Option<Job> {
        match self {
            Self::Setup => None,
            Self::Play(play) => play.job(),
            Self::Study(study) => study.job(),
            Self::Analysis(analysing) => analysing.job(ui),
            Self::Puzzle(puzzles) => puzzles.job(),
        }
    }

    /// What a command means here.
    pub(super) fn action(&self, command: Command) -> Result<Action, Refusal> {
        match self {
            Self::Setup => command.try_into().map(Action::Setup),
            Self::Play(_) => command.try_into().map(Action::Play),
            Self::Study(_) => command.try_into().map(Action::Study),
            Self::Analysis(_) => command.try_into().map(Action::Analysis),
            Self::Puzzle(_) => command.try_into().map(Action::Puzzle),
        }
    }

    /// Whether it is one that no game needs, whose actions only [`reduce`](Self::reduce) takes.
    pub fn is_extra(&self) -> bool {
        !matches!(self, Self::Setup | Self::Play(_))
    }

    pub(super) fn reduce_game(&mut self, action: Action, cx: &mut Context) -> Reduced {
        match (self, action) {
            (Self::Setup, Action::Setup(action)) => setup::reduce(action, cx)?,
            (Self::Play(play), Action::Play(action)) => play.reduce(action, cx)?,
            (Self::Play(play), Action::Found(_, finding)) => play.receive(finding, cx),
            (_, Action::Puzzle(puzzle::Action::Load(file))) => puzzle::take_set(&file, cx.ui),
            (_, Action::Analysis(_)) => return Err(Refusal::AnalysisFirst),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn reduce(&mut self, action: Action, cx: &mut Context) -> Reduced {
        match (self, action) {
            (Self::Study(study), Action::Study(action)) => study.reduce(action, cx)?,
            (Self::Study(study), Action::Found(_, finding)) => study.receive(finding, cx),
            (Self::Analysis(analysing), Action::Analysis(action)) => {
                analysing.reduce(action, cx)?;
            }
            (Self::Analysis(analysing), Action::Found(_, finding)) => analysing.receive(finding),
            (Self::Puzzle(puzzles), Action::Puzzle(action)) => puzzles.reduce(action, cx)?,
            (Self::Puzzle(puzzles), Action::Found(_, finding)) => puzzles.receive(finding, cx),
            (other, action) => other.reduce_game(action, cx)?,
        }
        Ok(())
    }

    /// Keeps up with what the profile has taken in from elsewhere.
    pub(super) fn follow(&mut self, cx: &mut Context) {
        match self {
            Self::Play(play) => play.follow(cx),
            Self::Study(study) => study.follow(cx),
            Self::Analysis(analysing) => analysing.follow(cx),
            Self::Setup | Self::Puzzle(_) => {}
        }
    }
}
