//! Some of these forge logs, which only the crate itself can do.

mod faults;
mod games;
mod readers;
mod simulation;
mod wires;

use gomoku_rules::{TimeControl, parse_moves};

use crate::{
    Act, Round, Side, Table, Terms, envelope,
    log::Log,
    nostr::{Event, Key},
};

const HOST_KEY: [u8; 32] = [1; 32];
const GUEST_KEY: [u8; 32] = [2; 32];
const BLITZ: Terms = Terms {
    rules: gomoku_rules::RuleSet::Freestyle,
    opening: gomoku_rules::OpeningRule::Free,
    guest_starts: false,
    clock: Some(TimeControl {
        minutes: 3,
        increment: 2,
    }),
};

/// Two seated players, and the time.
struct Pair {
    host: Table,
    guest: Table,
    now: u64,
}

impl Pair {
    fn new(terms: Terms) -> Self {
        let host = Table::host([1; 48], vec!["wss://relay.example".into()], terms, "Ada", 0);
        let guest = Table::visit(host.invite().clone(), GUEST_KEY);
        let mut pair = Self {
            host,
            guest,
            now: 0,
        };
        pair.exchange();
        pair.guest.join("Bo", 0);
        pair.exchange();
        pair.exchange();
        pair
    }

    /// A relay takes both logs and hands them to both, who look at the board.
    fn exchange(&mut self) {
        let events = [self.host.outgoing(), self.guest.outgoing()];
        for table in [&mut self.host, &mut self.guest] {
            for event in events.iter().flatten() {
                table.receive(event, self.now).unwrap();
            }
            table.see(self.now);
        }
    }

    fn act(&mut self, side: Side, act: Act) {
        let table = [&mut self.host, &mut self.guest]
            .into_iter()
            .nth(side as usize);
        table.unwrap().act(act, self.now).unwrap();
    }

    /// Each move takes a second.
    fn play(&mut self, moves: &str) {
        for point in parse_moves(moves).unwrap() {
            self.now += 1_000;
            let side = self.round().awaited().unwrap();
            self.act(side, Act::Turn(gomoku_rules::Turn::Stone(point)));
            self.exchange();
        }
    }

    /// The game, on which the two must agree.
    fn round(&self) -> Round {
        assert_eq!(self.host.rounds(), self.guest.rounds());
        self.host.rounds().pop().unwrap()
    }

    /// The guest's log, changed and then signed as if it were sound.
    fn forged(&self, change: impl FnOnce(&mut Log)) -> Event {
        let mut log = self.guest.log(Side::Guest).unwrap().clone();
        change(&mut log);
        envelope::seal(&log, self.host.invite(), &Key::from_seed(&GUEST_KEY), 99)
    }
}

fn turn(name: &str) -> Act {
    Act::Turn(name.parse().unwrap())
}
