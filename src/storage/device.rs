//! Web storage: the profile's documents, the journal of unconfirmed games, and the tab's place.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::format::{self, Envelope, StoredGame, StoredPrefs};
use crate::{
    platform::storage::{Storage, Unavailable},
    store::{
        Alert, GameCopy, GameId, Kind, Place, State,
        profile::{Games, Held, Ledger, Profile, Progress, Records},
    },
};

// The version ends each key, so that a tab of an older release never touches what it cannot read.
const PREFS: &str = "gomoku.prefs.v1";
const PUZZLES: &str = "gomoku.puzzles.v1";
const RESULTS: &str = "gomoku.results.v2";
const RESUMABLE: &str = "gomoku.resumable.v2";
/// Never read. Its change sends other tabs to the archive, for a study that skips the journal.
const ARCHIVED: &str = "gomoku.archived.v2";
const TAB: &str = "gomoku.tab.v2";
/// Then `ID.REVISION.v2`. No key is shared between two writes, so tabs cannot race for one.
const JOURNAL: &str = "gomoku.journal.";
// Format 1 is read on every arrival and never written, as one of its tabs may still be open.
const LEGACY_RESULTS: &str = "gomoku.results.v1";
const LEGACY_RECENT: &str = "gomoku.recent.v1";
const LEGACY_TAB: &str = "gomoku.tab.v1";

const MOST_RESUMABLE: usize = 16;
/// Web storage is small, and the page waits for each write. A larger study has only the archive.
const MOST_JOURNALED_NODES: usize = 2_000;

type Outcome<T = ()> = Result<T, Unavailable>;

#[derive(Deserialize)]
struct LegacyTab {
    game: StoredGame,
    previous: Option<StoredGame>,
    study: Option<StoredGame>,
    setup_open: bool,
    reviewing: bool,
}

pub struct Device<S> {
    shared: S,
    tab: S,
    /// Each part as it was last written.
    saved: Profile,
    place: Option<Place>,
    /// As they were last read, so that old ones never undo a change that could not be written.
    prefs: Option<StoredPrefs>,
    has_failed: bool,
    /// What the player has yet to be told. That nothing is being saved is told once.
    pub untold: Option<Alert>,
}

impl<S: Storage + Clone> Device<S> {
    pub fn new(shared: S, tab: S) -> Self {
        let (saved, has_failed) = Default::default();
        Self {
            shared,
            tab,
            saved,
            place: None,
            prefs: None,
            has_failed,
            untold: None,
        }
    }

    /// What all tabs share. It may lack what the archive has confirmed, so read that afterwards.
    pub fn records(&mut self) -> Records {
        let prefs = self.load(PREFS);
        let is_new = std::mem::replace(&mut self.prefs, prefs) != prefs;
        let mut ledger: Ledger = self.load(RESULTS).unwrap_or_default();
        ledger.merge(&self.load(LEGACY_RESULTS).unwrap_or_default());
        let mut games = self.legacy_recent();
        games.extend(self.journal(JOURNAL).into_iter().map(|(_, copy)| copy));
        Records {
            prefs: prefs.filter(|_| is_new).map(Into::into),
            progress: self.load(PUZZLES).unwrap_or_default(),
            ledger,
            games,
        }
    }

    /// The games that a new tab may resume, latest first.
    pub fn resumable(&mut self) -> Vec<GameId> {
        self.load(RESUMABLE).unwrap_or_default()
    }

    /// Where this tab was before a reload. Format 1 kept its games there too.
    pub fn place(&mut self, games: &mut Vec<GameCopy>) -> Option<Place> {
        if let Some(place) = self.load(TAB) {
            return Some(place);
        }
        let tab: LegacyTab = self.load(LEGACY_TAB)?;
        let [own, left, study] = [Some(tab.game), tab.previous, tab.study].map(|game| {
            let copy = game?.open()?;
            let session = copy
                .session
                .clone()
                .filter(|it| it.kind != Kind::Analysis)?;
            games.push(copy);
            Some(session)
        });
        let own = own
            .filter(|own| !tab.setup_open || own.is_in_progress())
            .map(|own| own.id);
        let is_record = |kind| matches!(kind, Kind::Counted | Kind::Imported);
        let played = study
            .as_ref()
            .filter(|it| !is_record(it.kind))
            .map(|it| it.id);
        let played = played.or(own.filter(|_| !tab.setup_open));
        let studied = study.map_or(played, |study| Some(study.id));
        let studied = studied.filter(|_| tab.reviewing || studied != played);
        let (left, studied) = (left.map(|it| it.id), studied.map(|id| (id, tab.reviewing)));
        Some(Place {
            own,
            left,
            played,
            studied,
        })
    }

    /// Writes what differs from last time, and says whether the journal holds all that it should.
    pub fn save(&mut self, state: &State) -> bool {
        let (mine, saved, place) = (&state.profile, self.saved.clone(), state.place());
        if mine.games != saved.games && self.save_games(&mine.games, &saved.games).is_ok() {
            self.saved.games = mine.games.clone();
        }
        if mine.prefs != saved.prefs
            && self
                .merge(PREFS, StoredPrefs::from(mine.prefs), |_, _| {})
                .is_ok()
        {
            (self.saved.prefs, self.prefs) = (mine.prefs, Some(mine.prefs.into()));
        }
        if mine.ledger != saved.ledger
            && self
                .merge(RESULTS, (*mine.ledger).clone(), Ledger::merge)
                .is_ok()
        {
            self.saved.ledger = mine.ledger.clone();
        }
        if mine.progress != saved.progress
            && self
                .merge(PUZZLES, (*mine.progress).clone(), Progress::merge)
                .is_ok()
        {
            self.saved.progress = mine.progress.clone();
        }
        if self.place != Some(place) && self.write(TAB, place).is_ok() {
            self.place = Some(place);
        }
        self.saved.games == mine.games
    }

    /// Keeps going after a failure, since the entry of a later game may be what frees the room.
    fn save_games(&mut self, games: &Games, saved: &Games) -> Outcome {
        let changed = games
            .iter()
            .filter(|&held| saved.held(held.copy.id) != Some(held));
        let (mut resumable, mut outcome) = (self.resumable(), Ok(()));
        for held @ Held { copy, is_confirmed } in changed {
            outcome = self.save_game(held).and(outcome);
            let is_open = copy.session.as_ref().is_some_and(|it| it.is_resumable());
            if !(is_open && *is_confirmed && resumable.contains(&copy.id)) {
                resumable.retain(|&id| id != copy.id);
                resumable.splice(..0, is_open.then_some(copy.id));
            }
        }
        resumable.truncate(MOST_RESUMABLE);
        let is_archived = |old: &GameCopy| {
            games
                .held(old.id)
                .is_some_and(|held| held.is_confirmed && !old.supersedes(&held.copy))
        };
        if self.legacy_recent().iter().all(is_archived) {
            self.shared.remove(LEGACY_RECENT)?;
        }
        self.merge(RESUMABLE, resumable, |_, _| {}).and(outcome)
    }

    /// An entry goes only once a copy as late is in the journal or the archive.
    fn save_game(&mut self, Held { copy, is_confirmed }: &Held) -> Outcome {
        match (fits_journal(copy), is_confirmed) {
            (false, false) => return Ok(()),
            (false, true) => self.write(ARCHIVED, (copy.id, copy.revision))?,
            (true, _) => {}
        }
        let entries = self.journal(&format!("{JOURNAL}{}.", copy.id));
        let own_key = format!("{JOURNAL}{}.{}.v2", copy.id, copy.revision);
        if !is_confirmed && entries.iter().all(|(_, entry)| copy.supersedes(entry)) {
            self.write(&own_key, copy)?;
        }
        let mut spent = entries.iter().filter(|(key, entry)| match is_confirmed {
            true => !entry.supersedes(copy),
            false => copy.supersedes(entry) && *key != own_key,
        });
        spent.try_for_each(|(key, _)| self.shared.remove(key))
    }

    fn journal(&mut self, prefix: &str) -> Vec<(String, GameCopy)> {
        let keys = self.shared.keys().unwrap_or_default().into_iter();
        let keys = keys.filter(|key| key.starts_with(prefix) && key.ends_with(".v2"));
        keys.filter_map(|key| self.load(&key).map(|copy| (key, copy)))
            .collect()
    }

    fn legacy_recent(&mut self) -> Vec<GameCopy> {
        let open = |games: Vec<StoredGame>| games.into_iter().map(StoredGame::open).collect();
        self.read(LEGACY_RECENT, open)
            .ok()
            .flatten()
            .unwrap_or_default()
    }

    /// Reads before it writes, so that nothing that another tab has stored is lost.
    fn merge<T>(&mut self, key: &str, mut mine: T, merge: fn(&mut T, &T)) -> Outcome
    where
        T: Serialize + DeserializeOwned + PartialEq,
    {
        let stored = self.read(key, Some)?;
        stored.iter().for_each(|stored| merge(&mut mine, stored));
        if stored.as_ref() == Some(&mine) {
            Ok(())
        } else {
            self.write(key, mine)
        }
    }

    fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.read(key, Some).ok()?
    }

    /// What cannot be read is moved to a key that nothing else uses, and never destroyed.
    fn read<T: DeserializeOwned, U>(
        &mut self,
        key: &str,
        check: impl Fn(T) -> Option<U>,
    ) -> Outcome<Option<U>> {
        let area = self.area(key);
        let Some(text) = self.noting(area.read(key))? else {
            return Ok(None);
        };
        let value = format::open(&text, version_of(key)).and_then(check);
        if value.is_none() {
            let mut names = (1..).map(|number| format!("{key}.aside.{number}"));
            let free = names.find(|name| !matches!(area.read(name), Ok(Some(_))));
            self.noting(
                area.write_text(&free.unwrap_or_default(), &text)
                    .and_then(|()| area.remove(key)),
            )?;
            self.untold = Some(Alert::SetAside);
        }
        Ok(value)
    }

    fn write(&mut self, key: &str, data: impl Serialize) -> Outcome {
        let version = version_of(key);
        self.noting(self.area(key).write(key, Envelope { version, data }))
    }

    fn area(&self, key: &str) -> S {
        match key {
            TAB | LEGACY_TAB => self.tab.clone(),
            _ => self.shared.clone(),
        }
    }

    fn noting<T>(&mut self, outcome: Outcome<T>) -> Outcome<T> {
        if outcome.is_err() && !std::mem::replace(&mut self.has_failed, true) {
            self.untold = Some(Alert::NotSaving);
        }
        outcome
    }
}

pub fn fits_journal(copy: &GameCopy) -> bool {
    let session = copy.session.as_ref().filter(|it| it.kind == Kind::Analysis);
    session.is_none_or(|study| study.tree.size() <= MOST_JOURNALED_NODES)
}

fn version_of(key: &str) -> u32 {
    if key.ends_with(".v1") {
        1
    } else {
        format::VERSION
    }
}
