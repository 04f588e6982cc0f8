//! Two tabs over one device, with all that can go wrong. The real store, journal and rule of the
//! archive run; the model is only what the player last saw of each game.

use std::{collections::BTreeMap, rc::Rc};

use gomoku_records::Record;
use gomoku_rules::{Color, Game, Point, RuleSet, Turn};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    memory::{Health, Memory},
    visit::*,
};
use crate::storage::{archive::Offer, card::Card, device::Device};
use crate::store::{
    Action, Command, Destination, Finding, GameCopy, GameId, GameResult, Kind, Page, Session,
    Stamp, State,
    profile::{self, Stats},
    reduce, ui,
};

#[derive(Clone, Copy, Debug)]
enum Act {
    Move,
    Undo,
    NewGame,
    /// Of the game with this place among those that were ever kept.
    Delete(usize),
    Open(usize),
    Import(u8),
    Reload,
    NewTab,
    OtherTab,
    WebStorage(Health),
    /// Whether the worker loads, and whether the archive takes writes.
    Archive(bool),
    /// The worker answers the oldest request, or the newest, or dies between a write and its answer.
    Answer {
        is_newest: bool,
        dies: bool,
    },
    Clock(i64),
}

struct Tab {
    state: Rc<State>,
    device: Device<Memory>,
    session: Memory,
    requests: Vec<Vec<GameCopy>>,
    is_journal_sound: bool,
}

struct World {
    shared: Memory,
    archive: BTreeMap<GameId, (GameCopy, Card)>,
    is_archive_sound: bool,
    /// The first is in front.
    tabs: Vec<Tab>,
    stamp: Stamp,
    /// Each game as it was last changed, or none once it is deleted.
    expected: BTreeMap<GameId, Option<Rc<Session>>>,
    /// The last result of each counted game, which a deletion leaves.
    results: BTreeMap<GameId, GameResult>,
}

impl World {
    fn new() -> Self {
        let mut world = Self {
            shared: Memory::default(),
            archive: BTreeMap::new(),
            is_archive_sound: true,
            tabs: Vec::new(),
            stamp: Stamp {
                now: 1 << 40,
                zone: 0,
                random: 0,
            },
            expected: BTreeMap::new(),
            results: BTreeMap::new(),
        };
        world.tabs = vec![
            world.arrive(Memory::default()),
            world.arrive(Memory::default()),
        ];
        world
    }

    fn copies(&self) -> Vec<GameCopy> {
        self.archive
            .values()
            .map(|(copy, _)| copy.clone())
            .collect()
    }

    fn arrive(&self, session: Memory) -> Tab {
        let mut device = Device::new(self.shared.clone(), session.clone());
        let state = arrive(&mut device, self.copies()).into();
        Tab {
            state,
            device,
            session,
            requests: Vec::new(),
            is_journal_sound: true,
        }
    }

    /// Reduces, saves, and asks the archive for what is due, as the page's hooks do.
    fn send(&mut self, action: impl Into<Action>) {
        self.stamp.now += 1;
        self.stamp.random = self.stamp.random.wrapping_add(7);
        let tab = &mut self.tabs[0];
        tab.state = reduce(tab.state.clone(), action.into(), self.stamp);
        tab.is_journal_sound = tab.device.save(&tab.state);
        let due = tab.state.due_copies(tab.is_journal_sound);
        if !due.is_empty() && tab.requests.last() != Some(&due) {
            tab.requests.push(due);
        }
    }

    /// Whatever the player's own action changes is what they expect to find again.
    fn act(&mut self, action: impl Into<Action>) {
        let before = self.tabs[0].state.profile.games.clone();
        self.send(action);
        for held in self.tabs[0].state.profile.games.iter() {
            if before
                .held(held.copy.id)
                .is_none_or(|it| it.copy != held.copy)
            {
                let session = held.copy.session.clone();
                let counted = session.iter().filter(|it| it.kind == Kind::Counted);
                self.results.extend(counted.map(|it| (it.id, it.result())));
                self.expected.insert(held.copy.id, session);
            }
        }
    }

    fn keep(&mut self, offered: &GameCopy, offer: Offer) -> GameCopy {
        // Through its stored form, as in the browser.
        let offered = serde_json::from_value(serde_json::to_value(offered).unwrap()).unwrap();
        let stored = self.archive.get(&GameCopy::clone(&offered).id);
        let copy = offer.settle(&offered, stored.map(|it| &it.0));
        let card = Card::of(&copy, stored.map(|it| &it.1));
        self.archive.insert(copy.id, (copy.clone(), card));
        copy
    }

    fn answer(&mut self, is_newest: bool, dies: bool) {
        let requests = &mut self.tabs[0].requests;
        let index = if is_newest {
            requests.len().saturating_sub(1)
        } else {
            0
        };
        if index < requests.len() {
            let copies = requests.remove(index);
            if self.is_archive_sound {
                let kept = copies
                    .iter()
                    .map(|it| self.keep(it, Offer::Automatic))
                    .collect();
                if !dies {
                    self.send(profile::Action::Archived(kept));
                }
            }
        }
    }

    /// Whether all that the tab knows has been written somewhere. If neither web storage nor the
    /// archive can take it, the player has been told so, and the model keeps the tab in front.
    fn secure(&mut self) -> bool {
        self.send(ui::Action::Retry);
        if !self.tabs[0].is_journal_sound || self.shared.health.get() == Health::Blocked {
            self.answer(true, false);
        }
        let tab = &self.tabs[0];
        let is_journaled = tab.is_journal_sound && self.shared.health.get() != Health::Blocked;
        is_journaled || tab.state.profile.games.unconfirmed().next().is_none()
    }

    /// What a tab does when it comes to the front.
    fn focus(&mut self) {
        let records = self.tabs[0].device.records();
        self.send(profile::Action::Sync(records.into()));
        let ids = self.tabs[0].state.place().ids();
        let copies = ids
            .filter_map(|id| Some(self.archive.get(&id)?.0.clone()))
            .collect();
        self.send(profile::Action::Archived(copies));
    }

    /// A row of Games, which is listed once the archive has caught up.
    fn listed(&mut self, place: usize) -> Option<GameCopy> {
        self.send(Destination::Page(Page::Games));
        self.answer(true, false);
        let mut listed = self.copies();
        listed.retain(|copy| {
            self.is_archive_sound && copy.session.as_ref().is_some_and(|it| it.is_listed())
        });
        let copy = listed.get(place % listed.len().max(1)).cloned();
        self.send(profile::Action::Archived(Vec::from_iter(copy.clone())));
        self.send(Destination::Home);
        copy
    }

    fn apply(&mut self, act: Act) {
        let state = self.tabs[0].state.clone();
        match act {
            Act::Move => {
                let position = *state.view().shown.position();
                let row = i32::from(position.turn() == Color::White);
                let free = position.board().empty_points().find(|it| it.row() >= row);
                let turn = Turn::Stone(free.unwrap());
                match state.job() {
                    Some(job) => self.act(Action::Found(job.into(), Finding::Turns(vec![turn]))),
                    None => self.act(Command::Turn(turn)),
                }
            }
            Act::Undo => self.act(Command::Undo),
            Act::NewGame => self.act(Destination::NewGame(None, None)),
            Act::Delete(place) => self
                .listed(place)
                .into_iter()
                .for_each(|it| self.act(profile::Action::Delete(it))),
            Act::Open(place) => self
                .listed(place)
                .into_iter()
                .for_each(|it| self.send(Destination::Stored(it))),
            Act::Import(number) if self.is_archive_sound => {
                self.listed(0);
                let mut game = Game::new(RuleSet::Standard);
                game.play(Point::new(number.into(), 9).unwrap()).unwrap();
                let session = Session::imported(Record::from(game).into(), self.stamp.now);
                let copy = self.keep(&GameCopy::after(None, session.into()), Offer::Asked);
                assert!(copy.session.is_some(), "an import is never refused");
                self.expected.insert(copy.id, copy.session.clone());
                self.send(Destination::Stored(copy));
            }
            Act::Reload if self.secure() => {
                self.tabs[0] = self.arrive(self.tabs[0].session.clone());
            }
            Act::NewTab if self.secure() => self.tabs[0] = self.arrive(Memory::default()),
            Act::OtherTab if self.secure() => {
                self.tabs.reverse();
                self.focus();
            }
            // A journal that cannot be read hides its games from a tab that arrives meanwhile.
            Act::WebStorage(Health::Blocked) if !self.drain() => {}
            Act::WebStorage(health) => self.shared.health.set(health),
            Act::Archive(is_sound) => self.is_archive_sound = is_sound,
            Act::Answer { is_newest, dies } => self.answer(is_newest, dies),
            Act::Clock(hours) => {
                self.stamp.now = self.stamp.now.wrapping_add_signed(hours * 3_600_000);
            }
            Act::Import(_) | Act::Reload | Act::NewTab | Act::OtherTab => {}
        }
    }

    /// Opens Games, and says whether that emptied the journal.
    fn drain(&mut self) -> bool {
        self.focus();
        self.listed(0);
        !self
            .shared
            .values
            .borrow()
            .keys()
            .any(|key| key.contains("journal"))
    }

    fn check(mut self) {
        (self.is_archive_sound, _) = (true, self.shared.health.replace(Health::Sound));
        assert!(self.secure());
        // Both tabs are closed, with whatever their workers had not done.
        self.tabs = vec![self.arrive(Memory::default())];
        assert!(self.drain(), "the journal empties");
        let results = self.archive.values().filter_map(|(_, card)| card.result);
        self.send(profile::Action::Results(results.collect()));

        let seen =
            |session: &Option<Rc<Session>>| session.as_ref().map(|it| (it.turns(), it.result()));
        let found = BTreeMap::from_iter(self.copies().iter().map(|it| (it.id, seen(&it.session))));
        assert_eq!(
            found,
            self.expected
                .iter()
                .map(|(&id, it)| (id, seen(it)))
                .collect()
        );
        let count = |result| self.results.values().filter(|&&it| it == result).count();
        let tally = Stats::of(&self.tabs[0].state.profile.ledger).computer;
        assert_eq!(
            (tally.wins, tally.losses),
            (count(GameResult::Win), count(GameResult::Loss))
        );
    }
}

fn act() -> impl Strategy<Value = Act> {
    let healths = [Health::Sound, Health::Sound, Health::Full, Health::Blocked];
    prop_oneof![
        40 => Just(Act::Move),
        3 => Just(Act::Undo),
        4 => Just(Act::NewGame),
        2 => (0..20_usize).prop_map(Act::Delete),
        2 => (0..20_usize).prop_map(Act::Open),
        2 => (0..3_u8).prop_map(Act::Import),
        3 => Just(Act::Reload),
        2 => Just(Act::NewTab),
        5 => Just(Act::OtherTab),
        4 => prop::sample::select(healths.to_vec()).prop_map(Act::WebStorage),
        3 => any::<bool>().prop_map(Act::Archive),
        6 => any::<(bool, bool)>().prop_map(|(is_newest, dies)| Act::Answer { is_newest, dies }),
        2 => (-30..30_i64).prop_map(Act::Clock),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_game_is_lost_doubled_revived_or_replaced(acts in prop::collection::vec(act(), 1..200)) {
        let mut world = World::new();
        acts.into_iter().for_each(|act| world.apply(act));
        world.check();
    }
}
