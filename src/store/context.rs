//! What an activity's reducer can reach beside its own state.

use std::rc::Rc;

use gomoku_rules::{BadTurn, Illegal, Turn};

use super::{
    destination::Destination,
    event::{Event, Refusal, Spot},
    game::{GameId, Session},
    profile::Profile,
    stamp::Stamp,
    ui::Ui,
};

pub struct Context<'a> {
    pub profile: &'a mut Profile,
    pub ui: &'a mut Ui,
    pub stamp: Stamp,
    /// Where to go once the action is done.
    pub next: Option<Destination>,
}

/// An action that is refused changes nothing, and the reason is told.
pub type Reduced = Result<(), Refusal>;

impl Context<'_> {
    pub fn emit(&mut self, event: impl Into<Event>) {
        let event = event.into();
        if let Event::Refused(Refusal::Turn(_, why)) = &event {
            self.ui.foul = match why {
                BadTurn::Illegal(Illegal::Forbidden(foul)) => Some(foul.clone()),
                _ => None,
            };
        }
        self.ui.emit(event);
    }

    pub fn go(&mut self, destination: Destination) {
        self.next = Some(destination);
    }

    /// Returns to the game that was being played, or else to the tab's own.
    pub fn go_back_to(&mut self, origin: Option<GameId>) {
        let origin = origin.and_then(|id| self.profile.games.session(id).cloned());
        self.go(origin.map_or(Destination::OwnGame, Destination::Play));
        self.emit(Event::Standing);
        self.emit(Event::Focus(Spot::Board));
    }

    /// Keeps a new or changed game.
    pub fn save(&mut self, mut session: Session) -> Rc<Session> {
        session.played_at = self.stamp.now;
        let session = Rc::new(session);
        self.profile.save(session.clone());
        session
    }
}

/// Names the turn that was refused.
pub fn refusal<E: Into<BadTurn>>(turn: Turn) -> impl Fn(E) -> Refusal {
    move |why| Refusal::Turn(turn, why.into())
}
