use gomoku_engine::Level;
use gomoku_rules::{Ending, Illegal, NodeId, Point, Turn};

use super::state::{Hinting, Play};
use crate::store::{
    alert::Part,
    command::{Command, Step},
    context::{Context, Reduced, refusal},
    destination::Destination,
    event::{Event, Notice, Refusal, Spot},
    game::{Player, Session, Setup},
    job::Finding,
    ui,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Turn(Turn),
    Undo,
    Redo,
    NewGame,
    Step(Step),
    Hint,
    Review,
    Analyse,
    /// Go on from the position shown: against the computer at this level, or moving both sides.
    Practise(Option<Level>),
    /// Go back to the tab's own game.
    Leave,
    CloseResult,
}

impl TryFrom<Command> for Action {
    type Error = Refusal;

    fn try_from(command: Command) -> Result<Self, Refusal> {
        Ok(match command {
            Command::Turn(turn) => Self::Turn(turn),
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            Command::New => Self::NewGame,
            Command::Step(step) => Self::Step(step),
            Command::Hint => Self::Hint,
            Command::Review => Self::Review,
            Command::Analyse => Self::Analyse,
            Command::Done => Self::Leave,
            _ => return Err(Refusal::of(command)),
        })
    }
}

impl Play {
    pub(in crate::store) fn reduce(&mut self, action: Action, cx: &mut Context) -> Reduced {
        let view = self.view();
        match action {
            Action::Turn(turn) if self.is_live() || self.is_answering_again() => {
                self.take(turn, cx)?;
            }
            Action::Turn(Turn::Stone(point)) => {
                self.practise(self.session.setup.opponent(), Some(point), cx)?;
            }
            Action::Turn(_) => return Err(Refusal::NothingToChoose),
            Action::Undo => self.undo(cx)?,
            Action::Redo => self.redo(cx)?,
            Action::NewGame => cx.go(Destination::NewGame(None, None)),
            Action::Step(step) => {
                (self.cursor, self.hint) = (self.session.node_at(step.from(view.step)), None);
                cx.emit(Event::Stepped);
                if self.is_live() {
                    cx.emit(Event::Standing);
                }
            }
            Action::Hint if view.shown.outcome().is_some() => return Err(Refusal::NoHintHere),
            Action::Hint => self.hint(cx)?,
            Action::Review if view.whole.moves().is_empty() => {
                return Err(Refusal::NothingToReview);
            }
            Action::Review => {
                self.accept_help(cx)?;
                cx.go(Destination::Review(self.session.clone()));
            }
            Action::Analyse => {
                self.accept_help(cx)?;
                cx.go(Destination::Analysis(self.session.clone(), view.step));
            }
            Action::Practise(level) => self.practise(level, None, cx)?,
            Action::CloseResult => self.has_seen_result = true,
            Action::Leave => cx.go(Destination::OwnGame),
        }
        Ok(())
    }

    pub(in crate::store) fn receive(&mut self, finding: Finding, cx: &mut Context) {
        match finding {
            Finding::Turns(turns) if self.session.awaited() == Some(Player::Local) => {
                self.hint.get_or_insert_default().advice = turns;
                self.tell_hint(cx);
            }
            Finding::Turns(turns) => {
                // The computer's turns pass the same rules as a person's.
                let mut session = Session::clone(&self.session);
                let is_sound = turns.iter().all(|&turn| {
                    session.awaited() != Some(Player::Local) && session.take(turn, false).is_ok()
                });
                if is_sound && !turns.is_empty() {
                    self.advance(session, self.session.head, cx);
                } else {
                    cx.ui.reduce(ui::Action::Failed(Part::Engine));
                }
            }
            Finding::Hint(hint) => {
                self.hint.get_or_insert_default().found = Some(hint);
                self.tell_hint(cx);
            }
            _ => {}
        }
    }

    /// Keeps up with a game that another tab has played on, or deleted.
    pub(in crate::store) fn follow(&mut self, cx: &mut Context) {
        let games = cx.profile.games.clone();
        // A game that another tab took up again is no longer this one's to bring back.
        let is_left = |id| games.session(id).is_some_and(|left| left.is_abandoned);
        self.left = self.left.filter(|&id| is_left(id));
        match games.session(self.session.id) {
            Some(later) if *later == self.session => {}
            Some(later) => {
                let standing = |session: &Session| (session.turns(), session.result());
                if standing(later) != standing(&self.session) {
                    cx.emit(Event::Standing);
                }
                (self.session, self.cursor, self.hint) = (later.clone(), later.head, None);
            }
            None => cx.go(Destination::Fallback),
        }
    }

    pub(in crate::store) fn lose_on_time(&mut self, cx: &mut Context) {
        let (mut session, opening) = (Session::clone(&self.session), self.session.opening());
        session.declared = Some(Ending::Time(opening.color_of(opening.seat())));
        self.change(session, cx);
        cx.emit(Event::Ended(self.session.result()));
        cx.emit(Event::Standing);
    }

    fn take(&mut self, turn: Turn, cx: &mut Context) -> Reduced {
        let mut session = Session::clone(&self.session);
        session.head = self.cursor;
        let (turn, even_foul) = (session.meant(turn), cx.profile.prefs.settings.play_fouls);
        match session.awaited() {
            Some(Player::Local) => session.take(turn, even_foul).map_err(refusal(turn))?,
            Some(Player::Computer(_)) => return Err(self.wait()),
            Some(Player::Remote) => return Err(Refusal::FriendsTurn),
            None => return Err(refusal(turn)(Illegal::GameOver)),
        }
        session.is_assisted |= cx.profile.prefs.settings.show_threats;
        self.advance(session, self.cursor, cx);
        self.left = None;
        if !matches!(turn, Turn::Stone(_) | Turn::Offer(_)) {
            cx.emit(Event::Focus(Spot::Board));
        }
        Ok(())
    }

    fn undo(&mut self, cx: &mut Context) -> Reduced {
        if let Some(node) = self.undone() {
            cx.emit(Event::TookBack(self.session.clone(), node));
            let mut session = Session::clone(&self.session);
            (session.head, session.is_assisted) = (node, true);
            session.spent.truncate(session.turns().len());
            self.change(session, cx);
        } else {
            let left = self.left.take().and_then(|id| cx.profile.games.session(id));
            self.change(Session::clone(left.ok_or(Refusal::NothingToUndo)?), cx);
            cx.profile.own = Some(self.session.id);
            cx.emit(Notice::BackToGame);
        }
        cx.emit(Event::Standing);
        Ok(())
    }

    /// Brings back one turn, and the computer's answer to it.
    fn redo(&mut self, cx: &mut Context) -> Reduced {
        let mut session = Session::clone(&self.session);
        while let Some(&next) = session.tree.children(session.head).first() {
            session.head = next;
            if session.player_at(next) == Player::Local {
                break;
            }
        }
        if session.head == self.session.head {
            return Err(Refusal::NothingToRedo);
        }
        self.cursor = self.session.head;
        self.advance(session, self.cursor, cx);
        Ok(())
    }

    fn hint(&mut self, cx: &mut Context) -> Reduced {
        if matches!(self.session.awaited(), Some(Player::Computer(_))) {
            return Err(self.wait());
        }
        self.accept_help(cx)?;
        match &mut self.hint {
            Some(hinting) => hinting.shows_point = true,
            none => *none = Some(Hinting::default()),
        }
        self.tell_hint(cx);
        Ok(())
    }

    fn tell_hint(&self, cx: &mut Context) {
        let Hinting {
            found,
            advice,
            shows_point,
        } = self.hint.clone().unwrap_or_default();
        if !advice.is_empty() {
            return cx.emit(Event::Advised(advice));
        }
        cx.emit(
            found.map_or(Notice::HintAwaited.into(), |hint| Event::Hinted {
                hint,
                shows_point,
            }),
        );
    }

    fn practise(&self, level: Option<Level>, first: Option<Point>, cx: &mut Context) -> Reduced {
        if !self.allows_help() {
            return Err(Refusal::NoHelpByLink);
        }
        let shown = self.view().shown;
        let setup = Setup::practice(level, shown.position().turn());
        cx.go(Destination::Practice(shown.into(), setup, first));
        Ok(())
    }

    /// Marks a game that is still being played as played with help.
    fn accept_help(&mut self, cx: &mut Context) -> Reduced {
        if !self.allows_help() {
            return Err(Refusal::NoHelpByLink);
        }
        if self.session.ending().is_none() && !self.session.is_assisted {
            let mut session = Session::clone(&self.session);
            session.is_assisted = true;
            self.session = cx.save(session);
        }
        Ok(())
    }

    /// Keeps a game that has gone on from `from`, and tells of each turn since.
    fn advance(&mut self, session: Session, from: NodeId, cx: &mut Context) {
        // Whoever has stepped back is left there when the computer moves.
        let earlier = Some(self.cursor).filter(|&cursor| cursor != from);
        self.change(session, cx);
        self.cursor = earlier.unwrap_or(self.cursor);
        let path = self.session.tree.path(self.session.head).into_iter();
        for node in path.skip_while(|&node| node != from).skip(1) {
            cx.emit(Event::Took(self.session.clone(), node));
        }
        cx.emit(Event::Standing);
    }

    /// Whoever changes a game has not left it.
    fn change(&mut self, mut session: Session, cx: &mut Context) {
        (session.is_abandoned, self.has_seen_result) = (false, false);
        (self.cursor, self.hint) = (session.head, None);
        self.session = cx.save(session);
    }

    fn wait(&self) -> Refusal {
        Refusal::Wait(self.session.player_color().map(|own| !own))
    }
}
