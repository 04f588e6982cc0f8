//! The state, and what is derived from it.

use gomoku_rules::{Point, Seat};

use super::{
    activity::Activity,
    alert::Part,
    destination::{Page, Place},
    game::{GameCopy, GameId, Kind, Player, Setup},
    job::{Job, Task},
    profile::{self, Profile, Records, Settings},
    puzzle::Exercise,
    scene::{Scene, View},
    ui::{Dialog, Ui},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub activity: Activity,
    pub profile: Profile,
    pub ui: Ui,
}

impl State {
    /// The state on arrival. A new tab has no `place`, and resumes the first of `resumable`
    /// that is still in progress, or else such a game that never reached the archive.
    pub fn new(
        records: Records,
        archived: Vec<GameCopy>,
        place: Option<Place>,
        resumable: &[GameId],
    ) -> Self {
        let (mut profile, mut ui) = (Profile::default(), Ui::default());
        profile.reduce(profile::Action::Sync(records.into()), &mut ui);
        profile.reduce(profile::Action::Archived(archived), &mut ui);
        let place = place.unwrap_or_else(|| {
            let held = profile
                .games
                .iter()
                .filter_map(|held| held.copy.session.as_ref());
            let open = held.filter(|it| it.is_resumable());
            let rank = |id| resumable.iter().rev().position(|&listed| listed == id);
            let latest = |kind: Option<Kind>| {
                let open = open
                    .clone()
                    .filter(|it| kind.is_none_or(|kind| it.kind == kind));
                Some(open.max_by_key(|it| (rank(it.id), it.played_at))?.id)
            };
            Place {
                own: latest(Some(Kind::Counted)),
                played: latest(None),
                ..Place::default()
            }
        });
        profile.own = place.own;
        let activity = Activity::at(place, &profile);
        Self {
            activity,
            profile,
            ui,
        }
    }

    pub fn place(&self) -> Place {
        self.activity.place(self.profile.own)
    }

    pub fn settings(&self) -> Settings {
        self.profile.prefs.settings
    }

    /// The setup of the game on the board, or of the one about to start.
    pub fn setup(&self) -> Setup {
        let session = self.activity.session();
        session.map_or(self.profile.prefs.choices, |session| session.setup)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.activity {
            Activity::Puzzle(puzzles) => puzzles.exercise(),
            _ => None,
        }
    }

    /// Whether a game has just ended, and its result has not been put away.
    pub fn has_result(&self) -> bool {
        let play = self.activity.play();
        play.is_some_and(|it| it.is_live() && !it.has_seen_result && it.session.ending().is_some())
    }

    /// The milliseconds on a seat's clock, and when it was started if it is running.
    pub fn clock(&self, seat: Seat) -> Option<(u32, Option<u64>)> {
        let (session, running) = (&self.activity.play()?.session, self.ui.running);
        let since = self
            .activity
            .online()
            .map_or(running.map(|it| it.since), |it| it.since);
        Some((
            session.time_left(seat)?,
            since.filter(|_| session.opening().seat() == seat),
        ))
    }

    pub fn time_at(&self, seat: Seat, now: u64) -> Option<u32> {
        let (left, since) = self.clock(seat)?;
        let waited = since.map_or(0, |since| now.saturating_sub(since));
        Some(u64::from(left).saturating_sub(waited) as u32)
    }

    pub fn view(&self) -> View {
        self.activity.view(&self.profile)
    }

    pub fn scene(&self) -> Scene {
        let View { shown, overlay, .. } = self.view();
        Scene {
            game: shown,
            numbered: self.settings().move_numbers && overlay.line.is_empty(),
            shows_threats: self.settings().show_threats && self.activity.online().is_none(),
            hides_fouls: self.settings().play_fouls && self.activity.play().is_some(),
            overlay,
            pending: self.ui.pending,
            foul: self.ui.foul.clone(),
        }
    }

    /// The point that a question is about when it names none.
    pub fn subject(&self) -> Point {
        *self.view().shown.moves().last().unwrap_or(&self.ui.cursor)
    }

    /// The search that should be running. An activity waits while a page is in front of it.
    pub fn job(&self) -> Option<Job> {
        let can_run = self.ui.page.is_none() && !self.ui.failures.contains(&Part::Engine);
        self.activity.job(&self.ui).filter(|_| can_run)
    }

    /// Whether the computer is choosing its turn.
    pub fn is_thinking(&self) -> bool {
        let awaited = self.activity.play().and_then(|it| it.session.awaited());
        matches!(awaited, Some(Player::Computer(_)))
            && self.job().is_some_and(|job| job.task != Task::Hint)
    }

    /// The copies that the archive should be sent now. While the journal works, the game being
    /// played waits there until it ends or is left, so that a first game loads no archive.
    pub fn due_copies(&self, is_journal_sound: bool) -> Vec<GameCopy> {
        let is_archive_read = matches!(self.ui.page, Some(Page::Games | Page::Guide))
            || self.ui.dialog == Some(Dialog::Import)
            || self.activity.is_analysis();
        let played = self
            .place()
            .played
            .filter(|_| is_journal_sound && !is_archive_read);
        let played = played.and_then(|id| self.profile.games.session(id));
        let waiting = played.filter(|it| it.ending().is_none()).map(|it| it.id);
        let unconfirmed = self.profile.games.unconfirmed();
        unconfirmed
            .filter(|copy| Some(copy.id) != waiting)
            .cloned()
            .collect()
    }
}
