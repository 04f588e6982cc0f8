//! Whole tables over a network that loses, doubles, delays and reorders, between devices whose
//! clocks disagree. Each player has two tabs, which reload. Forgeries travel among the real events.

use fastrand::Rng;
use gomoku_rules::{Ending, Opening, OpeningRule, Point, RuleSet, TimeControl, Turn};

use super::{GUEST_KEY, HOST_KEY};
use crate::{
    Act, Side, Stage, Table, Terms, envelope,
    log::Entry,
    nostr::{Event, Key},
};

const WATCHER: usize = 2;

#[test]
fn honest_players_end_with_the_same_game() {
    simulate(60);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_tables() {
    simulate(10_000);
}

fn simulate(tables: u64) {
    let (mut endings, mut faults) = ([0; 4], 0);
    for seed in 0..tables {
        let mut world = World::new(seed);
        assert!(world.run(), "seed {seed} is stuck");
        let [host, guest, watcher] = world.devices.map(|it| it.stored().rounds());
        assert_eq!((&host, &host), (&guest, &watcher), "seed {seed}");
        for round in host {
            endings[match round.ending() {
                Some(Ending::Five(_)) => 0,
                Some(Ending::Resignation(_)) => 1,
                Some(Ending::Time(_)) => 2,
                Some(_) => 3,
                None => panic!("seed {seed} has not ended"),
            }] += 1;
        }
        faults += world.faults;
    }
    println!("fives, resignations, time-outs and draws: {endings:?}; forgeries refused: {faults}");
    assert!(!endings.contains(&0) && faults > 0);
}

struct Device {
    storage: String,
    tabs: [Table; 2],
    skew: u64,
}

impl Device {
    fn stored(&self) -> Table {
        serde_json::from_str(&self.storage).unwrap()
    }

    /// As the page does it: read, merge and write.
    fn sync(&mut self, tab: usize) {
        let stored = self.stored();
        self.tabs[tab].merge(&stored);
        self.storage = serde_json::to_string(&self.tabs[tab]).unwrap();
    }
}

struct World {
    rng: Rng,
    now: u64,
    devices: [Device; 3],
    /// Each with the device that it is for, and whether it is forged.
    in_flight: Vec<(usize, Event, bool)>,
    faults: usize,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let terms = Terms {
            rules: RuleSet::ALL[rng.usize(..3)],
            opening: OpeningRule::ALL[rng.usize(..OpeningRule::ALL.len())],
            guest_starts: rng.bool(),
            clock: rng.bool().then_some(TimeControl {
                minutes: 1,
                increment: 1,
            }),
        };
        let host = Table::host([1; 48], Vec::new(), terms, "Ada", 0);
        let visit = |key| Table::visit(host.invite().clone(), key);
        let devices = [host.clone(), visit(GUEST_KEY), visit([3; 32])].map(|table| Device {
            storage: serde_json::to_string(&table).unwrap(),
            tabs: [table.clone(), table],
            skew: rng.u64(..86_400_000),
        });
        Self {
            rng,
            now: 0,
            devices,
            in_flight: Vec::new(),
            faults: 0,
        }
    }

    /// Says whether the games came to an end.
    fn run(&mut self) -> bool {
        let games = 1 + usize::from(self.rng.u8(..4) == 0);
        for _ in 0..100_000 {
            let is_over = |it: &Device| {
                let rounds = it.tabs[0].rounds();
                rounds.len() >= games && rounds.last().is_some_and(|it| it.ending().is_some())
            };
            if !self.devices[..WATCHER].iter().all(is_over) {
                self.step(games);
            } else if self.mend_network() {
                return true;
            }
        }
        false
    }

    /// Delivers the latest logs to all, and says whether the last game is still over.
    fn mend_network(&mut self) -> bool {
        self.in_flight.clear();
        self.devices
            .iter_mut()
            .for_each(|it| [1, 0, 1].into_iter().for_each(|tab| it.sync(tab)));
        for (from, to) in [(0, 1), (0, WATCHER), (1, 0), (1, WATCHER)] {
            let event = self.devices[from].tabs[0].outgoing().unwrap();
            self.deliver(to, 0, &event, false);
        }
        self.devices[0].tabs[0]
            .rounds()
            .iter()
            .all(|it| it.ending().is_some())
    }

    fn step(&mut self, games: usize) {
        let is_long_pause = self.rng.u8(..100) == 0;
        self.now += self.rng.u64(..if is_long_pause { 120_000 } else { 500 });
        let (player, tab) = (self.rng.usize(..WATCHER), self.rng.usize(..2));
        match self.rng.u8(..20) {
            0 => self.devices[player].tabs[tab] = self.devices[player].stored(),
            1 => self.publish(player, tab),
            2 if self.rng.u8(..4) == 0 => self.forge(player, tab),
            3..10 => self.act(player, tab, games),
            _ if self.in_flight.is_empty() => {}
            _ => {
                let index = self.rng.usize(..self.in_flight.len());
                let (to, event, is_forged) = self.in_flight.swap_remove(index);
                self.deliver(to, tab, &event, is_forged);
            }
        }
    }

    fn act(&mut self, player: usize, tab: usize, games: usize) {
        let round = self.devices[player].tabs[tab].rounds().pop();
        let act = self.any_act(round.map(|it| it.opening()));
        let device = &mut self.devices[player];
        device.sync(tab);
        let (table, now) = (&mut device.tabs[tab], self.now + device.skew);
        let changed_at = table.changed_at();
        table.join("Bo", now);
        table.see(now);
        if table.act(act, now).is_err() && table.rounds().len() < games {
            let _ = table.rematch(now);
        }
        device.sync(tab);
        if device.tabs[tab].changed_at() != changed_at {
            self.publish(player, tab);
        }
    }

    /// Stones keep to two rows, or to a corner where they make fouls, so that games end soon.
    fn any_act(&mut self, opening: Option<Opening>) -> Act {
        let answers = [Act::NoDraw, Act::Allow, Act::Deny, Act::Flag, Act::Claim];
        let choices = opening.map_or(&[][..], Opening::choices);
        let choice = self.rng.choice(choices).copied().unwrap_or(Turn::Pass);
        let point = format!("{}{}", self.rng.char('a'..='f'), self.rng.u8(1..=6));
        match self.rng.u8(..200) {
            0 => Act::Resign,
            1..8 => Act::Draw,
            8..16 => Act::TakeBack,
            16..60 => answers[self.rng.usize(..answers.len())],
            60..70 => Act::Turn(choice),
            _ if opening.is_some_and(|it| !it.is_free()) => {
                let is_allowed = |&turn: &Turn| opening.and_then(|it| it.after(turn)).is_some();
                let turns = Point::all().filter_map(|point| Some(opening?.turn_at(point)));
                Act::Turn(
                    self.rng
                        .choice(Vec::from_iter(turns.filter(is_allowed)))
                        .unwrap_or(choice),
                )
            }
            _ => Act::Turn(Turn::Stone(point.parse::<Point>().unwrap())),
        }
    }

    fn publish(&mut self, from: usize, tab: usize) {
        let Some(event) = self.devices[from].tabs[tab].outgoing() else {
            return;
        };
        for to in [0, 1, WATCHER] {
            let copies = [0, 1, 1, 2][self.rng.usize(..4)];
            self.in_flight
                .extend(vec![(to, event.clone(), false); copies]);
        }
    }

    /// A log that is badly signed, a stranger's, rewritten or illegal, for the other player.
    fn forge(&mut self, player: usize, tab: usize) {
        let (side, victim) = (Side::BOTH[player], &self.devices[1 - player].tabs[tab]);
        let (Stage::Playing, Some(mut log)) = (victim.stage(), victim.log(side).cloned()) else {
            return;
        };
        let (rounds, mut key) = (victim.rounds(), [HOST_KEY, GUEST_KEY][player]);
        let (last, kind) = (rounds.len() - 1, self.rng.u8(..4));
        match (kind, rounds[last].turns().first()) {
            (0, _) => log.rounds[last].push(Entry(0, Act::Resign, 0)),
            (1, _) => key = [9; 32],
            (2, _) if !log.rounds[0].is_empty() => log.rounds[0][0].2 += 1,
            (_, Some(&taken)) if rounds[last].ending().is_none() => {
                log.rounds[last].push(Entry(rounds[last].state, Act::Turn(taken), 0));
            }
            _ => return,
        }
        let mut event = envelope::seal(&log, victim.invite(), &Key::from_seed(&key), self.now);
        event.sig[7] ^= u8::from(kind == 0);
        match kind {
            0 | 1 => self.in_flight.push((1 - player, event, true)),
            // Later, these could be sound logs, which only their key's owner could have made.
            _ => self.deliver(1 - player, tab, &event, true),
        }
    }

    fn deliver(&mut self, to: usize, tab: usize, event: &Event, is_forged: bool) {
        let device = &mut self.devices[to];
        let before = device.tabs[tab].clone();
        let received = device.tabs[tab].receive(event, self.now + device.skew);
        if is_forged && before.stage() == Stage::Playing {
            assert_eq!(device.tabs[tab], before);
        }
        assert!(is_forged || received.is_ok(), "an honest log: {received:?}");
        self.faults += usize::from(received.is_err());
        device.sync(tab);
    }
}
