//! Two tabs play online, with their events carried by hand.

use std::rc::Rc;

use gomoku_online::Table;
use gomoku_rules::{Color, Ending, parse_moves};

use super::{
    clocks::{seconds, timed},
    memory::Memory,
    visit::{BLACK_WINS, Visit},
};
use crate::{
    storage::tables::{save_table, tables},
    store::{
        Command, Destination, Mode, Setup,
        online::{Action, Contact, OwnChoices, Relays},
        ui,
    },
};

const RELAY: &str = "wss://relay.example";

fn table(visit: &Visit) -> &Table {
    visit.state.online().unwrap().2.unwrap()
}

fn connect(visit: &mut Visit, key: u8) {
    let live = vec![RELAY.to_owned()];
    visit.send(Action::Listed(Relays::Listed(live.clone())));
    visit.send(Action::Contact(Contact {
        live,
        ..Contact::default()
    }));
    visit.send(Action::Look([key; 48].into()));
}

/// The host, who has Black and a clock, and the guest.
struct Pair([Visit; 2]);

impl Pair {
    fn seated() -> Self {
        let mut host = Visit::playing(timed(Setup {
            mode: Mode::Online,
            ..Setup::default()
        }));
        connect(&mut host, 1);
        let mut guest = Visit::first();
        guest.send(Destination::Online(table(&host).invite().to_string()));
        guest.send(Action::Choose(OwnChoices {
            name: "Bo".into(),
            ..OwnChoices::default()
        }));
        connect(&mut guest, 2);
        let mut pair = Self([host, guest]);
        pair.carry().type_as(1, "accept");
        pair.carry();
        pair
    }

    fn carry(&mut self) -> &mut Self {
        for event in self
            .0
            .each_ref()
            .map(|it| table(it).outgoing())
            .into_iter()
            .flatten()
        {
            for visit in &mut self.0 {
                visit.send(Action::Heard(event.clone().into()));
            }
        }
        self
    }

    /// Returns what the other player hears.
    fn type_as(&mut self, player: usize, command: &str) -> String {
        self.0[player].ask(command);
        self.0[1 - player].hear();
        self.carry().0[1 - player].hear()
    }

    fn play(mut self, moves: &str) -> Self {
        for (index, point) in parse_moves(moves).unwrap().iter().enumerate() {
            self.type_as(index % 2, &point.to_string());
        }
        self
    }
}

#[test]
fn a_result_counts_once_and_only_among_online_games() {
    let mut pair = Pair::seated().play(BLACK_WINS);
    let [host, guest] = &mut pair.carry().0;
    assert_eq!(
        (
            host.reload().stats().online.wins,
            guest.stats().online.losses
        ),
        (1, 1)
    );
    assert_eq!(host.record(), [0; 3]);
    assert_eq!(host.stats().two_players, Default::default());
}

#[test]
fn there_is_no_help_until_the_game_is_over() {
    let mut pair = Pair::seated().play("h8i9");
    for command in [Command::Hint, Command::Review, Command::Analyse] {
        let host = pair.0[0].send(command);
        assert!(host.state.job().is_none() && host.state.activity.online().is_some());
    }
    pair.type_as(1, "resign");
    assert!(pair.type_as(1, "resign").contains("White resigned."));
    assert!(pair.0[0].send(Command::Review).state.job().is_some());
}

#[test]
fn a_clock_waits_until_its_player_has_seen_the_move() {
    let mut pair = Pair::seated();
    pair.0[1].send(ui::Action::Hide(true));
    let guest = &mut pair.play("h8").0[1];
    guest.wait(100).send(ui::Action::Hide(false)).wait(0);
    assert_eq!(seconds(guest.wait(10)), [180, 170]);
}

#[test]
fn a_silent_friend_can_be_claimed_against_after_their_time_and_a_grace() {
    let mut pair = Pair::seated().play("h8");
    assert_eq!(
        pair.0[0].wait(200).ask("accept"),
        "There is nothing to answer."
    );
    assert!(pair.0[0].wait(11).hear().starts_with("Bo is out of time"));
    pair.type_as(0, "accept");
    for visit in &pair.0 {
        assert_eq!(visit.session().ending(), Some(Ending::Time(Color::White)));
    }
}

#[test]
fn a_move_that_was_never_sent_survives_a_reload() {
    let (mut pair, storage) = (Pair::seated().play("h8i9"), Memory::default());
    let host = pair.0[0].click("g7");
    save_table(&storage, table(host)).unwrap();
    let stored = tables(&storage, host.stamp.now).into_iter().map(Rc::new);
    connect(host.reload().send(Action::Stored(stored.collect())), 3);
    assert!(!table(host).is_sent());
    assert_eq!(pair.carry().0[1].moves(), "h8i9g7");
}

#[test]
fn a_forged_log_changes_nothing_and_is_named() {
    let mut pair = Pair::seated();
    let mut event = table(pair.0[0].click("h8")).outgoing().unwrap();
    event.created_at += 1;
    let said = pair.0[1].answer(Action::Heard(event.into()));
    assert_eq!(
        said,
        "A message about this game was ignored. Its signature is wrong."
    );
    assert_eq!(pair.0[1].moves(), "");
}
