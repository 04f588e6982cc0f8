//! What the page holds beside the activity. None of it is stored.

use std::rc::Rc;

use gomoku_coach::Label;
use gomoku_rules::{Foul, Point};

use super::{
    alert::{Alert, Part},
    clock::Running,
    command::Query,
    destination::Page,
    event::Event,
    game::GameId,
    online::Lobby,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Help,
    Stats,
    ResetStats,
    Share,
    Import,
    Restore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Focus has moved on the board, and has spoken for itself.
    MoveCursor(Point),
    /// Move the cursor from afar, and say what is there.
    GoTo(Point),
    Show(Option<Dialog>),
    /// Tell of a failure, or dismiss it.
    Alert(Option<Alert>),
    Failed(Part),
    /// The part works again, or the player has heard enough of it.
    Clear(Part),
    /// The archive's worker has been heard from.
    ArchiveAnswers,
    /// Try every part that failed again.
    Retry,
    /// Whether the tab is out of sight.
    Hide(bool),
    /// Online play is wanted, so its code can be loaded.
    OpenLobby,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ui {
    pub page: Option<Page>,
    pub dialog: Option<Dialog>,
    pub alert: Option<Alert>,
    pub failures: Vec<Part>,
    /// How often Retry was pressed. Whatever loads a part does so again when this rises.
    pub retries: usize,
    /// Rises with Retry, and when the archive comes back by itself: what it failed to read is asked
    /// again. Writing waits for Retry, since a write that ends the worker would repeat for ever.
    pub rereads: usize,
    pub is_hidden: bool,
    pub cursor: Point,
    /// A point tapped once, which a second tap confirms.
    pub pending: Option<Point>,
    /// Why the point just tried is forbidden.
    pub foul: Option<Foul>,
    /// What happened last, for those who read rather than listen.
    pub caption: Vec<Event>,
    /// Each puzzle's label and text, once they are loaded.
    pub puzzles: Option<Rc<Vec<(Label, String)>>>,
    /// The name of the puzzle that was opened last, until it is solved.
    pub unsolved: Option<String>,
    /// The ids of the player's own puzzles that have been shown, the latest last.
    pub own_shown: Vec<u32>,
    /// The study that was left last, and the address of the place in it.
    pub analysed: Option<(GameId, String)>,
    /// The fragment of the link whose study is being read, until the player goes anywhere.
    pub shared_study: Option<String>,
    pub running: Option<Running>,
    /// None until the player has anything to do with online play.
    pub lobby: Option<Rc<Lobby>>,
    /// The address of the online game that was in front last, while it goes on.
    pub online_game: Option<String>,
    latest: Vec<Event>,
    count: usize,
}

impl Default for Ui {
    fn default() -> Self {
        Self {
            page: None,
            dialog: None,
            alert: None,
            failures: Vec::new(),
            retries: 0,
            rereads: 0,
            is_hidden: false,
            cursor: Point::CENTER,
            pending: None,
            foul: None,
            caption: Vec::new(),
            puzzles: None,
            unsolved: None,
            own_shown: Vec::new(),
            analysed: None,
            shared_study: None,
            running: None,
            lobby: None,
            online_game: None,
            latest: Vec::new(),
            count: 0,
        }
    }
}

impl Ui {
    const EVENTS_KEPT: usize = 32;

    pub(super) fn reduce(&mut self, action: Action) {
        match action {
            Action::MoveCursor(point) => self.cursor = point,
            Action::GoTo(point) => {
                self.cursor = point;
                self.emit(Query::Point(point).into());
            }
            Action::Show(dialog) => {
                use Dialog::{Import, Restore, Share};
                // What went wrong with a file was said in its dialog, and goes with it.
                let closed = std::mem::replace(&mut self.dialog, dialog);
                if closed != dialog && matches!(closed, Some(Import | Restore | Share)) {
                    self.alert = None;
                }
            }
            Action::Alert(alert) => self.alert = alert,
            Action::Failed(part) if self.failures.contains(&part) => {}
            Action::Failed(part) => self.failures.push(part),
            Action::Clear(part) => self.failures.retain(|&failed| failed != part),
            Action::ArchiveAnswers => {
                self.rereads += usize::from(self.failures.contains(&Part::Archive));
                self.reduce(Action::Clear(Part::Archive));
            }
            Action::Retry => {
                self.failures.clear();
                self.retries += 1;
                self.rereads += 1;
            }
            Action::Hide(is_hidden) => self.is_hidden = is_hidden,
            Action::OpenLobby => _ = self.lobby.get_or_insert_default(),
        }
    }

    pub(super) fn emit(&mut self, event: Event) {
        if self.latest.len() == Self::EVENTS_KEPT {
            self.latest.remove(0);
        }
        self.latest.push(event);
        self.count += 1;
    }

    /// How many events there have ever been.
    pub fn event_count(&self) -> usize {
        self.count
    }

    /// The events after the first `seen`.
    pub fn events_since(&self, seen: usize) -> &[Event] {
        &self.latest[self.latest.len().saturating_sub(self.count - seen)..]
    }
}
