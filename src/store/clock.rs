//! The clocks of a game on this device. They run while it is in front and in sight.

use super::{
    activity::Activity,
    alert::Part,
    context::Context,
    game::{GameId, Session},
};

/// The turn that is being timed, and since when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Running {
    game: GameId,
    turn: usize,
    pub since: u64,
}

/// Before an action: ends the game of whoever has run out of time.
pub(super) fn check(activity: &mut Activity, cx: &mut Context) {
    if let (Activity::Play(play), Some(Running { since, .. })) = (activity, cx.ui.running) {
        let left = play.session.time_left(play.session.opening().seat());
        if left.is_some_and(|left| cx.stamp.now >= since + u64::from(left)) {
            play.lose_on_time(cx);
        }
    }
}

/// After one: stops the clock that ran, and starts the one that should. A turn that another tab
/// has taken was timed there.
pub(super) fn press(activity: &mut Activity, is_elsewhere: bool, cx: &mut Context) {
    let is_watched = cx.ui.page.is_none() && !cx.ui.is_hidden;
    let wanted = match activity {
        Activity::Play(play) if is_watched && !cx.ui.failures.contains(&Part::Engine) => {
            let session = &play.session;
            (session.is_timed() && !session.is_abandoned)
                .then(|| (session.id, session.turns().len()))
        }
        _ => None,
    };
    if wanted == cx.ui.running.map(|it| (it.game, it.turn)) {
        return;
    }
    let since = cx.stamp.now;
    let next = wanted.map(|(game, turn)| Running { game, turn, since });
    if let Some(ran) = std::mem::replace(&mut cx.ui.running, next).filter(|_| !is_elsewhere)
        && let Some(session) = cx.profile.games.session(ran.game)
        && session.turns().len() >= ran.turn
    {
        let mut session = Session::clone(session);
        session.spent.resize(ran.turn + 1, 0);
        let waited = since.saturating_sub(ran.since).try_into();
        session.spent[ran.turn] =
            session.spent[ran.turn].saturating_add(waited.unwrap_or(u32::MAX));
        cx.save(session);
        activity.follow(cx);
    }
}
