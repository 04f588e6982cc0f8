//! How each action changes the state.

mod analysis;
mod coach;
mod play;
mod start;
mod study;
mod train;

use std::rc::Rc;

use super::{
    Action, Coaching, Cue, Dialog, Document, Kind, Screen, Session, Shared, Stamp, State, Task,
};
use crate::{
    speech,
    text::{self, Language},
};

/// The state after `action`. One that changes nothing returns the same `Rc`.
pub fn reduce(state: Rc<State>, action: Action, stamp: Stamp) -> Rc<State> {
    let mut change = Change {
        state: State::clone(&state),
        stamp,
        said: Vec::new(),
    };
    change.apply(action);
    let next = change.finish(&state);
    if next == *state { state } else { next.into() }
}

/// The next state, while one action is being applied.
struct Change {
    state: State,
    stamp: Stamp,
    said: Vec<String>,
}

impl Change {
    fn apply(&mut self, action: Action) {
        if self.state.is_training() && self.train_instead(&action) {
            return;
        }
        match action {
            Action::Choose(choices) => self.choose(choices),
            Action::Start => self.start_from_setup(),
            Action::NewGame => self.new_game(),
            Action::OpenSetup => self.open_setup(),
            Action::CloseSetup => self.close_setup(),

            Action::Play(turn) => self.play(turn),
            Action::Tap(point) => self.tap(point),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Reply(reply) => self.reply(&reply),
            Action::EngineFailed => self.state.engine_failed = self.state.job().is_some(),
            Action::Retry => self.retry(),

            Action::View(step) => self.view(step),
            Action::Practise(level) => self.practise(level),
            Action::PlayByLink => self.play_by_link(),
            Action::OpenLink(link) => match &*link {
                Ok(game) => self.open_link(game),
                Err(error) => self.refuse_link(error),
            },
            Action::OpenGame(session) => self.open_game(session),
            Action::CloseStudy => self.close_study(),

            Action::Coach(request) => self.coach(request),
            Action::Advise(ticket, advice) if ticket == self.state.ticket => self.advise(&advice),
            Action::Advise(..) => {}
            Action::OpenAnalysis(game) => self.open_analysis(&game),
            Action::Edit(edit) => self.edit(edit),
            Action::Train(request) => self.train(request),

            Action::MoveCursor(point) => self.state.cursor = point,
            Action::GoTo(point) => {
                self.state.cursor = point;
                self.say(speech::answer(&self.state, speech::Query::Point(point)));
            }
            Action::Ask(query) => self.say(speech::answer(&self.state, query)),
            Action::Repeat if self.state.caption.is_empty() => self.cue(Cue::SayStanding),
            Action::Repeat => self.say(self.state.caption.clone()),
            Action::Say(words) => self.say(words),
            Action::Focus(spot) => self.cue(Cue::Focus(spot)),

            Action::Navigate(screen) => self.navigate(screen),
            Action::Show(dialog) => self.show_dialog(dialog),
            Action::Alert(alert) => self.state.alert = alert,
            Action::SavingFailed if self.state.is_unsaved => {}
            Action::SavingFailed => {
                self.state.is_unsaved = true;
                self.state.alert = Some(text::not_saving().into());
            }
            Action::Configure(settings) => self.state.shared.prefs.settings = settings,
            Action::SetLanguage(language) => self.change_language(language),
            Action::ToggleMute => {
                self.state.shared.prefs.settings.sound ^= true;
                self.say(text::sound_switched(&self.state.settings().sound));
            }
            Action::Hide(is_hidden) => self.state.is_hidden = is_hidden,
            Action::ResetStats => {
                Rc::make_mut(&mut self.state.shared.ledger).reset(self.stamp.now);
                self.state.dialog = None;
                self.say(text::stats_were_reset());
            }
            Action::Sync(stored) => self.sync(&stored),
            Action::Restore(prefs, results, progress) => {
                Rc::make_mut(&mut self.state.shared.progress).merge(&progress);
                self.state.shared.prefs = prefs;
                Rc::make_mut(&mut self.state.shared.ledger).restore(&results);
            }
        }
    }

    fn show_dialog(&mut self, dialog: Option<Dialog>) {
        let closed = std::mem::replace(&mut self.state.dialog, dialog);
        // What went wrong with a file was said in its dialog, and goes with it.
        if closed != dialog
            && matches!(
                closed,
                Some(Dialog::Import | Dialog::Restore | Dialog::Share)
            )
        {
            self.state.alert = None;
        }
    }

    /// Drops what was worded before. A review or an analysis then runs again.
    fn change_language(&mut self, language: Language) {
        let state = &mut self.state;
        (state.language, state.alert, state.coaching) = (language, None, Coaching::default());
        state.ticket = state.ticket.wrapping_add(1);
        state.caption.clear();
        if let Some(exercise) = &mut state.training.exercise {
            exercise.remark.words.clear();
        }
    }

    fn navigate(&mut self, screen: Screen) {
        // From a link, the browser's Back button returns to the game behind it.
        let stays = (self.state.screen, screen) == (Screen::Play, Screen::Play);
        let study = &mut self.state.tab.study;
        study.take_if(|study| stays && matches!(study.kind, Kind::Link | Kind::Analysis));
        self.state.screen = screen;
    }

    fn sync(&mut self, stored: &Shared) {
        let shared = &mut self.state.shared;
        shared.prefs = stored.prefs;
        Rc::make_mut(&mut shared.ledger).absorb(&stored.ledger);
        Rc::make_mut(&mut shared.recent).absorb(&stored.recent);
        Rc::make_mut(&mut shared.progress).absorb(&stored.progress);
        let before = self.state.session().clone();
        self.state.follow_other_tabs();
        if before.turns() != self.state.session().turns() {
            self.state.viewing = None;
            self.state.caption.clear();
        }
    }

    /// Drops whatever belonged to the position before.
    fn finish(self, before: &State) -> State {
        let mut state = self.state;
        let (old, new) = (before.session(), state.session());
        let is_other_game = old.id != new.id || before.is_setting_up() != state.is_setting_up();
        let has_moved = is_other_game || old.turns() != new.turns() || old.game() != new.game();
        if is_other_game {
            // The analysis board opens at the move that was shown.
            state.viewing = state.viewing.filter(|_| state.is_analysing());
            state.caption.clear();
        }
        if has_moved {
            let brush = state.coaching.brush.filter(|_| !is_other_game);
            state.coaching = Coaching {
                brush,
                ..Coaching::default()
            };
            state.tab.reviewing = false;
        }
        let has_stepped = state.viewing != before.viewing;
        if before.is_training() && !state.is_training() {
            (state.pending, state.foul) = (None, None);
            state.caption.clear();
        }
        if has_moved || has_stepped {
            (state.pending, state.foul) = (None, None);
            (state.coaching.hint, state.coaching.lines) = (None, Rc::default());
        }
        let task = state.task();
        if has_moved || task != before.task() || has_stepped && task == Some(Task::Analyse) {
            state.ticket = state.ticket.wrapping_add(1);
            state.engine_failed = false;
        }
        if !self.said.is_empty() {
            state.caption = self.said.join(" ");
        }
        state
    }

    /// Stores a changed copy of one of the tab's games, and its result if that changed.
    fn commit(&mut self, before: &Session, mut session: Session) -> Rc<Session> {
        let shared = &mut self.state.shared;
        session.updated_at = self.stamp.now.max(before.updated_at.saturating_add(1));
        if session.kind == Kind::Counted && session.verdict() != before.verdict() {
            Rc::make_mut(&mut shared.ledger).record(&session, self.stamp.now);
        }
        let session = Rc::new(session);
        if session.kind != Kind::Analysis && (session.is_begun() || before.is_begun()) {
            Rc::make_mut(&mut shared.recent).keep(&session);
        }
        session
    }

    /// Commits a changed copy of the game in front. Whoever changes a game has not left it.
    fn update(&mut self, mut session: Session) {
        session.abandoned = false;
        let before = self.state.session().clone();
        let session = self.commit(&before, session);
        let tab = &mut self.state.tab;
        *tab.study.as_mut().unwrap_or(&mut tab.game) = session;
    }

    fn fresh_id(&self) -> u64 {
        let latest = self.state.session().id.max(self.state.tab.game.id);
        self.stamp.id().max(latest.saturating_add(1))
    }

    fn say(&mut self, words: impl Into<String>) {
        let words = words.into();
        self.said.push(words.clone());
        self.cue(Cue::Say(words));
    }

    fn cue(&mut self, cue: Cue) {
        self.state.cues.push(cue);
    }
}
