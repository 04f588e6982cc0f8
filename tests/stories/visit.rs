//! One tab, driven by actions.

use std::{rc::Rc, time::Duration};

use gomoku_engine::Engine;
use gomoku_rules::{Color, Point, RuleSet, format_moves, parse_moves};

use crate::{
    input::typed_action,
    speech::Utterance,
    store::{
        self, Action, Document, Envelope, PointView, Reply, Setup, Shared, Stamp, State, Stats,
        Turn, reduce,
    },
    worker::{Finding, Work},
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
    Setup {
        color,
        ..Setup::default()
    }
}

/// A value after a trip through storage.
pub fn stored<D: Document>(document: &D) -> D {
    open(&serde_json::to_string(&Envelope::new(document)).unwrap()).unwrap()
}

pub fn open<D: Document>(text: &str) -> Option<D> {
    store::open(serde_json::from_str(text).ok()?)
}

#[derive(Clone)]
pub struct Visit {
    pub state: Rc<State>,
    pub stamp: Stamp,
    heard: usize,
}

impl Visit {
    pub fn first() -> Self {
        Self::arrive(
            Shared::default(),
            None,
            Stamp {
                now: 1_000,
                random: 0,
            },
        )
    }

    pub fn playing(setup: Setup) -> Self {
        let mut visit = Self::first();
        visit.send(Action::Choose(setup)).send(Action::Start);
        visit
    }

    fn arrive(shared: Shared, tab: Option<store::Tab>, stamp: Stamp) -> Self {
        let state = State::new(shared, tab, stamp).into();
        Self {
            state,
            stamp,
            heard: 0,
        }
    }

    pub fn saved(&self) -> Shared {
        let shared = &self.state.shared;
        Shared {
            prefs: stored(&shared.prefs),
            ledger: stored(&*shared.ledger).into(),
            progress: stored(&*shared.progress).into(),
            recent: stored(&*shared.recent).into(),
        }
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Self::arrive(self.saved(), Some(stored(&self.state.tab)), self.stamp);
        self
    }

    pub fn new_tab(&self) -> Self {
        let stamp = Stamp {
            now: self.stamp.now + 1,
            random: self.stamp.random + 100,
        };
        Self::arrive(self.saved(), None, stamp)
    }

    pub fn sync(&mut self, other: &Self) -> &mut Self {
        self.stamp.now = self.stamp.now.max(other.stamp.now);
        self.send(Action::Sync(other.saved()))
    }

    pub fn send(&mut self, action: Action) -> &mut Self {
        self.stamp.now += 1;
        self.state = reduce(self.state.clone(), action, self.stamp);
        self
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        self.send(Action::Play(Turn::Stone(point(name))))
    }

    pub fn reply(&mut self, turns: &[Turn]) -> &mut Self {
        let ticket = self.state.job().expect("the computer was asked").ticket;
        self.send(Action::Reply(Reply {
            ticket,
            turns: turns.into(),
        }))
    }

    /// Has the real worker do the job that the state calls for.
    pub fn let_worker_act(&mut self) -> &mut Self {
        let mut engine = Engine::new(4 << 20);
        let mut work = Work::start(self.state.job().expect("there is a job"), &mut engine);
        while !work.advance(&mut engine, Duration::ZERO) {}
        match work.finding(&engine).unwrap() {
            Finding::Turns(turns) => self.reply(&turns),
            Finding::Advice(advice) => self.send(Action::Advise(work.ticket(), advice.into())),
        }
    }

    /// Plays a move list, standing in for the computer on its turns.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for turn in parse_moves(moves).unwrap().into_iter().map(Turn::Stone) {
            match self.state.is_thinking() {
                true => self.reply(&[turn]),
                false => self.send(Action::Play(turn)),
            };
        }
        self
    }

    /// Types a command, and returns what is said in answer.
    pub fn ask(&mut self, typed: &str) -> String {
        self.hear();
        let action = typed_action(typed, &self.state).unwrap_or_else(Action::Say);
        self.send(action).hear()
    }

    /// What has been said since the last time, as one announcement.
    pub fn hear(&mut self) -> String {
        let mut utterance = Utterance::default();
        let cues = self.state.cues.since(self.heard);
        cues.iter().for_each(|cue| utterance.hear(cue));
        self.heard = self.state.cues.count();
        utterance.take(&self.state)
    }

    /// What is said in answer to one action.
    pub fn answer(&mut self, action: Action) -> String {
        self.hear();
        self.send(action).hear()
    }

    pub fn moves(&self) -> String {
        format_moves(self.state.shown_game().moves())
    }

    pub fn marked(&self, has_mark: fn(PointView) -> bool) -> String {
        let view = self.state.scene().view();
        let marked: Vec<_> = Point::all()
            .filter(|&point| has_mark(view.at(point)))
            .collect();
        format_moves(&marked)
    }

    pub fn stats(&self) -> Stats {
        Stats::of(&self.state.shared.ledger)
    }

    /// Wins, losses and draws against the computer.
    pub fn record(&self) -> [usize; 3] {
        let tally = self.stats().computer;
        [tally.wins, tally.losses, tally.draws]
    }
}
