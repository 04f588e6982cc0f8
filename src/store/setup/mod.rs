//! Choosing the next game. The choices are kept, so they are in the profile.

use gomoku_rules::{Color, Game, Point, Seat, Turn};

use super::{
    command::Command,
    context::{Context, Reduced},
    destination::Destination,
    event::{Event, Notice, Refusal, Spot},
    game::{Kind, Mode, Player, Session, Setup},
    profile::Profile,
    scene::View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Choose(Setup),
    /// The button, which alone may leave a game in progress.
    Start,
    /// A key, or a first stone.
    QuickStart(Option<Point>),
    PlayByLink,
    Analyse,
}

impl TryFrom<Command> for Action {
    type Error = Refusal;

    fn try_from(command: Command) -> Result<Self, Refusal> {
        match command {
            Command::Turn(Turn::Stone(point)) => Ok(Self::QuickStart(Some(point))),
            Command::New => Ok(Self::QuickStart(None)),
            Command::Analyse => Ok(Self::Analyse),
            _ => Err(Refusal::of(command)),
        }
    }
}

pub(super) fn reduce(action: Action, cx: &mut Context) -> Reduced {
    let choices = cx.profile.prefs.choices;
    match action {
        Action::Choose(choices) => {
            (cx.profile.prefs.choices, cx.ui.pending) = (choices, None);
            cx.emit(Event::Chose);
            return Ok(());
        }
        Action::QuickStart(_) if cx.profile.game_in_progress().is_some() => {
            return Err(Refusal::GameInProgress);
        }
        Action::Start => cx.go(Destination::NewGame(Some(choices), None)),
        Action::QuickStart(first) => cx.go(Destination::NewGame(Some(choices), first)),
        Action::PlayByLink => {
            let mut setup = choices.playing(Color::Black);
            (setup.mode, setup.clock) = (Mode::Link, None);
            let session = Session::new(cx.profile.fresh_id(cx.stamp), Kind::Link, setup);
            let session = cx.save(session);
            cx.emit(Notice::LinkStarted);
            cx.go(Destination::Play(session));
        }
        Action::Analyse => {
            let empty = Session::unsaved_study((&Game::new(choices.rules)).into());
            cx.go(Destination::Analysis(empty.into(), 0));
        }
    }
    if !matches!(action, Action::QuickStart(Some(_))) {
        cx.emit(Event::Focus(Spot::Board));
    }
    Ok(())
}

pub(super) fn view(profile: &Profile) -> View {
    let choices = profile.prefs.choices;
    let mut view = View::of(Game::new(choices.rules), Game::new(choices.rules));
    let opens = choices.player(Seat::First) == Player::Local && choices.mode != Mode::Online;
    view.in_hand = view
        .in_hand
        .filter(|_| opens && profile.game_in_progress().is_none());
    view
}
