//! One tab, driven by actions.

use std::{rc::Rc, time::Duration};

use gomoku_engine::Engine;
use gomoku_records::link::Link;
use gomoku_rules::{Color, Point, RuleSet, Turn, format_moves, parse_moves};

use super::memory::Memory;
use crate::{
    input::typed_action,
    storage::device::Device,
    store::{
        Action, Command, Destination, Event, Finding, PointView, Session, Setup, Stamp, State,
        analysis::Analysing,
        profile::{self, Stats},
        reduce, reduce_online, setup,
    },
    text::{Text, Utterance},
    workers::engine::Work,
};

pub const BLACK_WINS: &str = "h8h9i8i9j8j9k8k9l8";
pub const WHITE_WINS: &str = "a1h9a3i9a5j9a7k9a9l9";

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn two_players(rules: RuleSet) -> Setup {
    Setup {
        rules,
        ..Setup::two_players()
    }
}

pub fn computer(color: Color) -> Setup {
    Setup::default().playing(color)
}

pub fn link(fragment: &str) -> Destination {
    Destination::Link(Link::parse(fragment).unwrap().unwrap().into())
}

/// The state of a tab that arrives, with whatever the archive holds.
pub fn arrive(device: &mut Device<Memory>, archived: Vec<crate::store::GameCopy>) -> State {
    let (mut records, resumable) = (device.records(), device.resumable());
    let place = device.place(&mut records.games);
    State::new(records, archived, place, &resumable)
}

/// Each has storage of its own and no archive, so all of its games stay in the journal.
#[derive(Clone)]
pub struct Visit {
    pub state: Rc<State>,
    pub stamp: Stamp,
    pub text: Text,
    heard: usize,
}

impl Visit {
    pub fn first() -> Self {
        Self::arrive(Memory::default(), Memory::default())
    }

    pub fn playing(setup: Setup) -> Self {
        let mut visit = Self::first();
        visit
            .send(setup::Action::Choose(setup))
            .send(setup::Action::Start);
        visit
    }

    pub fn arrive(shared: Memory, tab: Memory) -> Self {
        Self {
            state: arrive(&mut Device::new(shared, tab), Vec::new()).into(),
            stamp: Stamp {
                now: 1_000,
                zone: 0,
                random: 0,
            },
            text: Text::default(),
            heard: 0,
        }
    }

    /// What all tabs share, and what is this one's alone.
    pub fn saved(&self) -> (Memory, Memory) {
        let (shared, tab) = (Memory::default(), Memory::default());
        assert!(Device::new(shared.clone(), tab.clone()).save(&self.state));
        (shared, tab)
    }

    pub fn reload(&mut self) -> &mut Self {
        let ((shared, tab), stamp) = (self.saved(), self.stamp);
        *self = Self {
            stamp,
            ..Self::arrive(shared, tab)
        };
        self
    }

    pub fn new_tab(&self) -> Self {
        let stamp = Stamp {
            now: self.stamp.now + 1,
            zone: 0,
            random: self.stamp.random + 100,
        };
        Self {
            stamp,
            ..Self::arrive(self.saved().0, Memory::default())
        }
    }

    pub fn sync(&mut self, other: &Self) -> &mut Self {
        self.stamp.now = self.stamp.now.max(other.stamp.now);
        let records = Device::new(other.saved().0, Memory::default()).records();
        self.send(profile::Action::Sync(records.into()))
    }

    pub fn send(&mut self, action: impl Into<Action>) -> &mut Self {
        self.stamp.now += 1;
        let action = action.into();
        let is_online =
            matches!(action, Action::Online(_)) || self.state.activity.online().is_some();
        let reduce = if is_online { reduce_online } else { reduce };
        self.state = reduce(self.state.clone(), action, self.stamp);
        self
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.stamp.now += seconds * 1_000;
        self.send(Action::Tick)
    }

    pub fn session(&self) -> &Rc<Session> {
        self.state
            .activity
            .session()
            .expect("a game is on the board")
    }

    pub fn analysis(&self) -> &Analysing {
        self.state
            .activity
            .analysis()
            .expect("the analysis board is open")
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        self.send(Command::Turn(Turn::Stone(point(name))))
    }

    pub fn reply(&mut self, turns: &[Turn]) -> &mut Self {
        let job = self.state.job().expect("the computer was asked");
        self.send(Action::Found(job.into(), Finding::Turns(turns.into())))
    }

    /// Has the real worker do the job that the state calls for.
    pub fn let_worker_act(&mut self) -> &mut Self {
        let (mut engine, job) = (
            Engine::new(4 << 20),
            self.state.job().expect("there is a job"),
        );
        let coach = gomoku_coach::Coach::with_net(gomoku_engine::Net::standard());
        let mut work = Work::start(&job, &mut engine, &coach);
        loop {
            if let (true, finding) = work.advance(&mut engine, Duration::ZERO, false) {
                return self.send(Action::Found(job.into(), finding.unwrap()));
            }
        }
    }

    /// Plays a move list, standing in for the computer on its turns.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for turn in parse_moves(moves).unwrap().into_iter().map(Turn::Stone) {
            match self.state.is_thinking() {
                true => self.reply(&[turn]),
                false => self.send(Command::Turn(turn)),
            };
        }
        self
    }

    /// Types a command, and returns what is said in answer.
    pub fn ask(&mut self, typed: &str) -> String {
        self.hear();
        let action = typed_action(typed, &self.state, self.text)
            .unwrap_or_else(|why| Event::from(why).into());
        self.send(action).hear()
    }

    /// Types each of a list of commands.
    pub fn ask_all(&mut self, commands: &str) -> &mut Self {
        for command in commands.split_terminator(", ") {
            self.ask(command);
        }
        self
    }

    /// What has been said since the last time, as one announcement.
    pub fn hear(&mut self) -> String {
        let mut utterance = Utterance::default();
        self.text.coach = Some(Text::coaching);
        self.text.online_words = Some(Text::in_online);
        for event in self.state.ui.events_since(self.heard) {
            utterance.hear(event, &self.state, self.text);
        }
        self.heard = self.state.ui.event_count();
        utterance.take(&self.state, self.text)
    }

    /// What is said in answer to one action.
    pub fn answer(&mut self, action: impl Into<Action>) -> String {
        self.hear();
        self.send(action).hear()
    }

    pub fn moves(&self) -> String {
        format_moves(self.state.view().shown.moves())
    }

    pub fn marked(&self, has_mark: fn(PointView) -> bool) -> String {
        let view = self.state.scene().view();
        let marked: Vec<_> = Point::all()
            .filter(|&point| has_mark(view.at(point)))
            .collect();
        format_moves(&marked)
    }

    pub fn stats(&self) -> Stats {
        Stats::of(&self.state.profile.ledger)
    }

    /// Wins, losses and draws against the computer.
    pub fn record(&self) -> [usize; 3] {
        let tally = self.stats().computer;
        [tally.wins, tally.losses, tally.draws]
    }
}
