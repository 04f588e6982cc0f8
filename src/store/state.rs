//! The state, and what is derived from it.

use std::rc::Rc;

use gomoku_rules::{Color, Foul, Game, Point};

use super::{
    Coaching, Cues, Job, Kind, Scene, Session, Settings, Setup, Shared, Stage, Stamp, Tab, Task,
    Training,
};

use crate::text::{self, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Puzzles,
    Games,
    Guide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Help,
    ResetStats,
    Share,
    Import,
    Restore,
}

/// A failure that the player is told of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alert {
    pub message: String,
    /// The sound part of a broken game, which the player can choose to open.
    pub salvage: Option<Rc<Session>>,
}

impl<T: Into<String>> From<T> for Alert {
    fn from(message: T) -> Self {
        Self {
            message: message.into(),
            salvage: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub shared: Shared,
    pub tab: Tab,
    pub screen: Screen,
    /// The language in force, which follows the setting once its catalogue has arrived.
    pub language: Language,
    pub dialog: Option<Dialog>,
    pub alert: Option<Alert>,
    /// The player has been told that nothing is being saved, which is said once.
    pub is_unsaved: bool,
    pub cursor: Point,
    /// How many moves are shown, while stepping through the game.
    pub viewing: Option<usize>,
    pub pending: Option<Point>,
    pub foul: Option<Foul>,
    pub ticket: u32,
    pub engine_failed: bool,
    pub coaching: Coaching,
    pub training: Training,
    pub is_hidden: bool,
    pub cues: Cues,
    /// What was said last, for those who read rather than listen.
    pub caption: String,
}

impl State {
    /// The state on arrival. `tab` is what this tab showed before a reload.
    pub fn new(shared: Shared, tab: Option<Tab>, stamp: Stamp) -> Self {
        let tab = tab.unwrap_or_else(|| {
            let resumed = shared.recent.in_progress().cloned();
            Tab {
                setup_open: resumed.is_none(),
                game: resumed
                    .unwrap_or_else(|| Session::new(stamp.id(), shared.prefs.choices).into()),
                previous: None,
                study: None,
                received: 0,
                reviewing: false,
            }
        });
        let mut state = Self {
            shared,
            tab,
            screen: Screen::Play,
            language: text::language(),
            dialog: None,
            alert: None,
            is_unsaved: false,
            cursor: Point::CENTER,
            viewing: None,
            pending: None,
            foul: None,
            ticket: 0,
            engine_failed: false,
            coaching: Coaching::default(),
            training: Training::default(),
            is_hidden: false,
            cues: Cues::default(),
            caption: String::new(),
        };
        state.follow_other_tabs();
        state
    }

    pub fn settings(&self) -> Settings {
        self.shared.prefs.settings
    }

    /// The game in front.
    pub fn session(&self) -> &Rc<Session> {
        self.tab.study.as_ref().unwrap_or(&self.tab.game)
    }

    pub fn is_setting_up(&self) -> bool {
        self.tab.setup_open && self.tab.study.is_none()
    }

    /// The setup of the game in front, or of the one about to start.
    pub fn setup(&self) -> Setup {
        if self.is_setting_up() {
            self.shared.prefs.choices
        } else {
            self.session().setup
        }
    }

    /// Whether the game in front is a record, which a move leaves as it is by starting a new line.
    pub fn is_record(&self) -> bool {
        let study = self.tab.study.as_ref();
        study.is_some_and(|study| matches!(study.kind, Kind::Counted | Kind::Imported))
    }

    /// Whether the board shows a position where the game in front can go on.
    pub fn is_live(&self) -> bool {
        self.viewing.is_none() && !self.is_record()
    }

    /// The game in front, if it came by link or is to be sent by one.
    pub fn linked_game(&self) -> Option<Game> {
        let session = self.session();
        (session.kind == Kind::Link).then(|| session.game())
    }

    /// Whether the player has moved in a game by link, so that a friend waits for the new one.
    pub fn owes_link(&self) -> bool {
        let session = self.session();
        session.kind == Kind::Link && session.turns().len() > self.tab.received
    }

    /// The game in front, with all its moves.
    pub fn whole_game(&self) -> Game {
        if let Some(exercise) = self.exercise() {
            exercise.game()
        } else if self.is_setting_up() || self.is_training() {
            Game::new(self.setup().rules)
        } else {
            self.session().game()
        }
    }

    /// The game as far as the board shows it.
    pub fn shown_game(&self) -> Game {
        let game = self.whole_game();
        match self.remark().map(|remark| remark.at).or(self.viewing) {
            Some(count) => game.truncated(count),
            None => game,
        }
    }

    /// The point that a question is about when it names none.
    pub fn subject(&self) -> Point {
        *self.shown_game().moves().last().unwrap_or(&self.cursor)
    }

    pub fn scene(&self) -> Scene {
        let remark = self.remark().unwrap_or_default();
        Scene {
            game: self.shown_game(),
            numbered: self.settings().move_numbers && remark.line.is_empty(),
            shows_threats: self.settings().show_threats,
            line: remark.line,
            rings: remark.rings,
            pending: self.pending,
            foul: self.foul.clone(),
        }
    }

    /// The colour of the stone that a click would place.
    pub fn stone_in_hand(&self) -> Option<Color> {
        if self.is_training() {
            let exercise = self.exercise().filter(|exercise| exercise.awaits_move())?;
            return Some(exercise.puzzle.game.position().turn());
        }
        if self.coaching.brush.is_some() {
            return self.coaching.brush;
        }
        if let Some(insight) = self.insight().filter(|insight| insight.challenge.is_some()) {
            return Some(
                self.whole_game()
                    .truncated(insight.step - 1)
                    .position()
                    .turn(),
            );
        }
        let (game, setup) = (self.shown_game(), self.setup());
        let must_wait = if self.is_setting_up() {
            setup.opponent().is_some() && setup.color == Color::White
        } else {
            let session = self.session();
            self.is_live() && (session.awaits_computer() || session.stage().is_choice())
        };
        (!must_wait && game.outcome().is_none()).then_some(game.position().turn())
    }

    pub fn can_undo(&self) -> bool {
        let restores = self.tab.study.is_none() && self.tab.previous.is_some();
        self.is_editable() && (self.session().is_begun() || restores)
    }

    pub fn can_redo(&self) -> bool {
        self.is_editable() && self.session().can_redo()
    }

    pub fn is_thinking(&self) -> bool {
        self.wants_reply() && !self.engine_failed
    }

    /// The search that should be running.
    pub fn job(&self) -> Option<Job> {
        let task = self.task().filter(|_| !self.engine_failed)?;
        let session = self.session();
        Some(Job {
            ticket: self.ticket,
            game: match task {
                Task::Hint | Task::Analyse => self.shown_game(),
                _ => session.game(),
            },
            task,
            level: session.setup.level,
            seed: session.id,
        })
    }

    /// The computer's turn comes before any coaching.
    pub(super) fn task(&self) -> Option<Task> {
        let session = self.session();
        if !self.wants_reply() {
            return self.question();
        }
        Some(match session.stage() {
            Stage::Proposing => Task::Propose,
            Stage::Choosing | Stage::ChoosingBack => Task::Choose,
            Stage::Adding | Stage::Playing { .. } => Task::Move,
        })
    }

    /// Replaces this tab's games with any later copy that another tab has played on.
    pub(super) fn follow_other_tabs(&mut self) {
        for session in self.tab.sessions() {
            let copy = self.shared.recent.find(session.id);
            if let Some(later) = copy.filter(|copy| copy.updated_at > session.updated_at) {
                *session = later.clone();
            }
        }
        // A game that another tab took up again is no longer this one's to bring back.
        self.tab.previous.take_if(|previous| !previous.abandoned);
    }

    /// A game that is left for another screen waits there.
    fn wants_reply(&self) -> bool {
        self.screen == Screen::Play && self.is_editable() && self.session().awaits_computer()
    }

    fn is_editable(&self) -> bool {
        !self.is_setting_up() && !self.is_record() && !self.is_training()
    }
}
