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
    online::{self, Online},
    play::{self, Play},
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
    Online(Online),
}

/// The parts of the page's code. Each needs those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Download {
    First,
    Later,
    Online,
}

/// Hands an action to the activity, with the code of the downloads that have arrived.
pub(super) type Forward = fn(&mut Activity, Action, &mut Context) -> Reduced;

impl Activity {
    /// The game on the board.
    pub fn session(&self) -> Option<&Rc<Session>> {
        match self {
            Self::Play(Play { session, .. }) | Self::Study(Study { session, .. }) => Some(session),
            Self::Analysis(analysing) => Some(&analysing.line),
            Self::Online(online) => Some(&online.play.as_ref()?.session),
            Self::Setup | Self::Puzzle(_) => None,
        }
    }

    /// The game being played, here or online.
    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Play(play) => Some(play),
            other => other.online()?.play.as_ref(),
        }
    }

    pub fn online(&self) -> Option<&Online> {
        match self {
            Self::Online(online) => Some(online),
            _ => None,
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
            Self::Online(online) => online.view(profile),
        }
    }

    pub(super) fn job(&self, ui: &Ui) -> Option<Job> {
        match self {
            Self::Setup | Self::Online(_) => None,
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
            Self::Online(_) => Ok(online::Action::Command(command).into()),
        }
    }

    /// The download that has its reducer and its words.
    pub fn download(&self) -> Download {
        match self {
            Self::Play(play) if play.is_guided() => Download::Later,
            Self::Setup | Self::Play(_) => Download::First,
            Self::Study(_) | Self::Analysis(_) | Self::Puzzle(_) => Download::Later,
            Self::Online(_) => Download::Online,
        }
    }

    pub(super) fn reduce_game(&mut self, action: Action, cx: &mut Context) -> Reduced {
        match (self, action) {
            (Self::Setup, Action::Setup(action)) => setup::reduce(action, cx)?,
            (Self::Play(play), Action::Play(action)) => play.reduce(action, cx)?,
            (Self::Play(play), Action::Found(_, finding)) => play.receive(finding, cx),
            (Self::Puzzle(puzzles), Action::Puzzle(puzzle::Action::Open(pick))) => {
                puzzles.wait_for(pick);
            }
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
            (_, Action::Puzzle(puzzle::Action::Load(file))) => puzzle::take_set(&file, cx.ui),
            (other, action) => other.reduce_game(action, cx)?,
        }
        Ok(())
    }

    pub(super) fn reduce_online(&mut self, action: Action, cx: &mut Context) -> Reduced {
        match action {
            Action::Online(action) => online::reduce(self, action, cx),
            Action::Tick => online::reduce(self, online::Action::Tick, cx),
            Action::Play(play::Action::CloseResult) => {
                online::reduce(self, online::Action::CloseResult, cx)
            }
            other => self.reduce(other, cx),
        }
    }

    /// Keeps up with what the profile has taken in from elsewhere.
    pub(super) fn follow(&mut self, cx: &mut Context) {
        match self {
            Self::Play(play) => play.follow(cx),
            Self::Study(study) => study.follow(cx),
            Self::Analysis(analysing) => analysing.follow(cx),
            Self::Setup | Self::Puzzle(_) | Self::Online(_) => {}
        }
    }
}
