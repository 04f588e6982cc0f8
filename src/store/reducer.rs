//! How an action changes the state. Each part has its own reducer, and this hands the action on.

use std::rc::Rc;

use gomoku_rules::Turn;

use super::{
    action::Action,
    activity::{Activity, Forward},
    alert::Part,
    clock,
    command::Command,
    context::{Context, Reduced},
    event::Event,
    game::Mode,
    stamp::Stamp,
    state::State,
    ui,
};

/// The type of [`reduce`].
pub type Reducer = fn(Rc<State>, Action, Stamp) -> Rc<State>;

/// The state after any action but online play's. One that changes nothing returns the same `Rc`.
pub fn reduce(before: Rc<State>, action: Action, stamp: Stamp) -> Rc<State> {
    reduce_by(Activity::reduce, before, action, stamp)
}

/// The same for only the activities of the first [download](Activity::download).
pub fn reduce_game(before: Rc<State>, action: Action, stamp: Stamp) -> Rc<State> {
    reduce_by(Activity::reduce_game, before, action, stamp)
}

/// The same for online play too.
pub fn reduce_online(before: Rc<State>, action: Action, stamp: Stamp) -> Rc<State> {
    reduce_by(Activity::reduce_online, before, action, stamp)
}

fn reduce_by(forward: Forward, before: Rc<State>, action: Action, stamp: Stamp) -> Rc<State> {
    let mut state = State::clone(&before);
    let State {
        activity,
        profile,
        ui,
    } = &mut state;
    let mut cx = Context {
        profile,
        ui,
        stamp,
        next: None,
    };
    let is_finding = matches!(action, Action::Found(..));
    let is_elsewhere = matches!(action, Action::Profile(_));
    clock::check(activity, &mut cx);
    let mut done = apply(forward, activity, action, &mut cx);
    while let Some(destination) = cx.next.take() {
        done = activity.go(destination, forward, &mut cx);
    }
    if let Err(why) = done {
        cx.emit(why);
    }
    clock::press(activity, is_elsewhere, &mut cx);
    tidy(&mut state, &before, is_finding);
    if state == *before {
        before
    } else {
        state.into()
    }
}

fn apply(forward: Forward, activity: &mut Activity, action: Action, cx: &mut Context) -> Reduced {
    match action {
        Action::Command(command) => {
            if let Command::Turn(Turn::Stone(point)) = command {
                (cx.ui.cursor, cx.ui.pending) = (point, None);
            }
            let action = activity.action(command)?;
            forward(activity, action, cx)?;
        }
        Action::Tap(point) => {
            let mut view = activity.view(cx.profile);
            let is_legal = match cx.profile.prefs.settings.play_fouls {
                true => view.shown.record(Turn::Stone(point)).is_ok(),
                false => view.shown.play(point).is_ok(),
            };
            let is_playable = view.in_hand.is_some() && is_legal;
            if !is_playable
                || !cx.profile.prefs.settings.confirm_taps
                || cx.ui.pending == Some(point)
            {
                return apply(
                    forward,
                    activity,
                    Command::Turn(Turn::Stone(point)).into(),
                    cx,
                );
            }
            (cx.ui.cursor, cx.ui.pending) = (point, Some(point));
            cx.emit(Event::AwaitsTap(point));
        }
        Action::Found(job, _) if activity.job(cx.ui).as_ref() != Some(&job) => {}
        Action::Tick if activity.online().is_none() => {}
        Action::ReadClocks => cx.emit(Event::ClocksRead(cx.stamp.now)),
        Action::Go(destination) => cx.go(destination),
        Action::Profile(action) => {
            cx.profile.reduce(action, cx.ui);
            activity.follow(cx);
        }
        Action::Ui(action) => cx.ui.reduce(action),
        Action::Tell(event) => cx.emit(event),
        own => forward(activity, own, cx)?,
    }
    Ok(())
}

/// Drops whatever belonged to the position before, and captions what happened.
fn tidy(state: &mut State, before: &State, is_finding: bool) {
    let events = state.ui.events_since(before.ui.event_count());
    let caption: Vec<_> = events
        .iter()
        .filter(|it| it.is_caption())
        .cloned()
        .collect();
    let is_refused = matches!(caption.last(), Some(Event::Refused(_)));
    let has_moved = state.activity != before.activity
        && (state.place() != before.place() || state.view().shown != before.view().shown);
    if has_moved && !is_refused {
        (state.ui.pending, state.ui.foul) = (None, None);
    }
    if has_moved || !caption.is_empty() {
        state
            .ui
            .caption
            .retain(|event| is_finding && event.is_lasting());
        state.ui.caption.extend(caption);
    }
    if state.setup().mode == Mode::Online && state.activity == Activity::Setup
        || state.activity.online().is_some()
    {
        state.ui.reduce(ui::Action::OpenLobby);
    }
    // A new question gets a new try.
    let has_failed = before.ui.failures.contains(&Part::Engine);
    if has_failed && state.activity.job(&state.ui) != before.activity.job(&before.ui) {
        state.ui.reduce(ui::Action::Clear(Part::Engine));
    }
}
