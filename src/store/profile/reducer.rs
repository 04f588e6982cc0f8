//! The profile, and how it takes in what the player, other tabs and the archive tell it.

use std::rc::Rc;

use super::{
    games::Games,
    ledger::{Entry, Ledger},
    progress::Progress,
    settings::{Prefs, Settings},
};
use crate::store::{
    event::{Event, Notice},
    game::{GameCopy, GameId, Session},
    stamp::Stamp,
    ui::Ui,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub prefs: Prefs,
    pub ledger: Rc<Ledger>,
    pub progress: Rc<Progress>,
    pub games: Rc<Games>,
    /// The counted game of this tab, which waits while another activity is in front.
    pub own: Option<GameId>,
}

/// A profile as web storage or a backup has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// None leaves the tab's own.
    pub prefs: Option<Prefs>,
    pub ledger: Ledger,
    pub progress: Progress,
    /// Copies that the archive may not have.
    pub games: Vec<GameCopy>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Configure(Settings),
    ToggleMute,
    ResetStats,
    Delete(GameCopy),
    /// Take in what other tabs have stored.
    Sync(Rc<Records>),
    Restore(Rc<Records>),
    /// The archive holds these copies.
    Archived(Vec<GameCopy>),
    /// The archive's games have these results, which web storage may have had no room for.
    Results(Vec<Entry>),
}

impl Profile {
    pub(in crate::store) fn reduce(&mut self, action: Action, ui: &mut Ui) {
        match action {
            Action::Configure(settings) => self.prefs.settings = settings,
            Action::ToggleMute => {
                self.prefs.settings.sound ^= true;
                ui.emit(Event::SoundSwitched(self.prefs.settings.sound));
            }
            Action::ResetStats => {
                Rc::make_mut(&mut self.ledger).reset();
                ui.dialog = None;
                ui.emit(Notice::StatsReset.into());
            }
            Action::Delete(copy) => {
                self.take(copy.deleted(), false);
                ui.emit(Notice::GameDeleted.into());
            }
            Action::Sync(records) => self.absorb(&records, Ledger::merge),
            Action::Restore(records) => self.absorb(&records, Ledger::restore),
            Action::Archived(copies) => copies.into_iter().for_each(|copy| self.take(copy, true)),
            Action::Results(entries) => {
                let ledger = Rc::make_mut(&mut self.ledger);
                entries.into_iter().for_each(|entry| ledger.record(entry));
            }
        }
    }

    pub fn own_game(&self) -> Option<&Rc<Session>> {
        self.games.session(self.own?)
    }

    /// The tab's own game, if starting another would leave it unfinished.
    pub fn game_in_progress(&self) -> Option<&Rc<Session>> {
        self.own_game().filter(|own| own.is_in_progress())
    }

    pub(in crate::store) fn fresh_id(&self, stamp: Stamp) -> GameId {
        let mut id = stamp.id();
        while self.games.held(id).is_some() || self.ledger.has(id) {
            id += 1;
        }
        id
    }

    pub(in crate::store) fn save(&mut self, session: Rc<Session>) {
        let earlier = self.games.held(session.id).map(|held| &held.copy);
        self.take(GameCopy::after(earlier, session), false);
    }

    pub(in crate::store) fn discard(&mut self, id: GameId) {
        if let Some(held) = self.games.held(id) {
            self.take(held.copy.deleted(), false);
        }
    }

    /// The one way in for a game, so the results cannot disagree with the games.
    pub(in crate::store) fn take(&mut self, copy: GameCopy, is_confirmed: bool) {
        let held = Rc::make_mut(&mut self.games).take(copy, is_confirmed);
        // Format 1 has a ledger of its own, which knows what was reset.
        let is_ours = !held.copy.is_legacy || held.is_confirmed && self.ledger.has(held.copy.id);
        if let Some(entry) = Entry::of(&held.copy).filter(|_| is_ours) {
            Rc::make_mut(&mut self.ledger).record(entry);
        }
    }

    fn absorb(&mut self, records: &Records, merge: fn(&mut Ledger, &Ledger)) {
        self.prefs = records.prefs.unwrap_or(self.prefs);
        merge(Rc::make_mut(&mut self.ledger), &records.ledger);
        Rc::make_mut(&mut self.progress).merge(&records.progress);
        for copy in &records.games {
            self.take(copy.clone(), false);
        }
    }
}
