use std::rc::Rc;

use gomoku_coach::{Hint, Theme};
use gomoku_engine::Level;
use gomoku_rules::{Duty, NodeId, Turn};

use crate::store::{
    game::{GameId, Kind, Mode, Player, Session},
    job::{Job, Task},
    scene::{Overlay, Ring, View},
};

/// The computer never spends more than this share of its time on a turn.
const TURNS_TO_PLAN_FOR: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// The profile's copy, which this follows.
    pub session: Rc<Session>,
    /// Where the player is looking: the session's head, or a node before it.
    pub cursor: NodeId,
    pub hint: Option<Hinting>,
    /// The game that New game left unfinished, which Undo brings back until the next stone.
    pub left: Option<GameId>,
    /// The player has put the result card away.
    pub has_seen_result: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hinting {
    pub found: Option<Rc<Hint>>,
    /// Instead, at a step of an opening.
    pub advice: Vec<Turn>,
    /// It was asked for twice.
    pub shows_point: bool,
}

impl Play {
    pub fn new(session: Rc<Session>) -> Self {
        Self {
            cursor: session.head,
            session,
            hint: None,
            left: None,
            has_seen_result: false,
        }
    }

    /// Whether the board shows the position where the game goes on.
    pub fn is_live(&self) -> bool {
        self.cursor == self.session.head
    }

    /// Whether the position shown asks for a colour, and not for a stone.
    pub fn is_at_choice(&self) -> bool {
        self.session.tree.opening(self.cursor).duty() == Duty::Choose
    }

    /// Whether the opening rule has a say in the turn that is due.
    pub fn is_opening(&self) -> bool {
        self.is_live() && !self.session.opening().is_free() && self.session.ending().is_none()
    }

    /// Whether the page says what the opening asks for. A friend's page does that for the friend.
    pub fn is_guided(&self) -> bool {
        self.is_opening()
            && self.session.awaited() != Some(Player::Remote)
            && self.session.kind != Kind::Imported
    }

    /// Where Undo would go. A friend's turn is not the player's to take back.
    pub(super) fn undone(&self) -> Option<NodeId> {
        let node = self.session.last_decision()?;
        let is_own = self.session.player_at(node) == Player::Local;
        (is_own && self.session.declared.is_none()).then_some(node)
    }

    pub fn can_undo(&self) -> bool {
        self.undone().is_some() || self.left.is_some()
    }

    /// Hints and analysis wait until a game against a friend is over.
    pub fn allows_help(&self) -> bool {
        !matches!(self.session.setup.mode, Mode::Link | Mode::Online)
            || self.session.awaited().is_none()
    }

    /// Whether a turn here replaces the player's last one, as when a link is answered again.
    pub(super) fn is_answering_again(&self) -> bool {
        let session = &self.session;
        session.kind == Kind::Link
            && session.awaited().is_some()
            && self.undone() == Some(self.cursor)
    }

    pub(in crate::store) fn view(&self) -> View {
        let session = &self.session;
        let mut view = View::of(session.game(), session.tree.game(self.cursor));
        let is_choice = matches!(session.opening().duty(), Duty::Choose | Duty::Declare);
        if self.is_live() && (is_choice || session.awaited() != Some(Player::Local)) {
            view.in_hand = None;
        }
        let hinting = self
            .hint
            .as_ref()
            .filter(|it| it.shows_point && !self.is_at_choice());
        if let Some(hint) = hinting.and_then(|hinting| hinting.found.as_ref()) {
            let line = match &hint.theme {
                Theme::Win(win) => &win.line[..],
                _ => &[],
            };
            view.overlay = Overlay::new(line, &[(hint.stone.point, Ring::Hint)]);
        }
        if self.is_opening() {
            let opening = session.opening();
            (view.overlay.square, view.overlay.offers) =
                (opening.square(), opening.offers().into());
            for turn in self.hint.iter().flat_map(|it| &it.advice) {
                if let Turn::Stone(point) | Turn::Offer(point) = *turn {
                    view.overlay.rings.push((point, Ring::Hint));
                }
            }
        }
        view
    }

    /// The computer's turn comes before a hint.
    pub(in crate::store) fn job(&self) -> Option<Job> {
        let (session, seed) = (&self.session, self.session.id);
        let open = |level| Task::Open {
            rule: session.setup.opening,
            turns: session.turns(),
            level,
            seed,
        };
        let is_hint_due =
            (self.hint.as_ref()).is_some_and(|it| it.found.is_none() && it.advice.is_empty());
        let (task, node) = match session.awaited() {
            Some(Player::Computer(level)) if !session.is_abandoned => {
                let left = session.time_left(session.opening().seat());
                let time = left.map(|left| left / TURNS_TO_PLAN_FOR);
                match session.opening().is_free() {
                    true => (Task::Play { level, seed, time }, session.head),
                    false => (open(level), session.head),
                }
            }
            _ if !is_hint_due => return None,
            _ if self.is_opening() && !self.is_at_choice() => {
                (open(Level::STRONGEST), session.head)
            }
            _ => (Task::Hint, self.cursor),
        };
        let game = session.tree.game(node);
        Some(Job { task, game })
    }
}
