//! Any sequence of moves, undos, restarts, late replies and reloads keeps the stats right.

use gomoku_rules::{Color, Game, Point, RuleSet, Turn};
use proptest::{prelude::*, test_runner::RngSeed};

use super::visit::*;
use crate::store::{Action, Command, Destination, Finding, Job, Setup, Task, setup};

#[derive(Clone, Copy, Debug)]
enum Event {
    /// Whoever is to move extends their own row, or else plays far from it.
    Move {
        is_idle: bool,
    },
    Undo,
    Restart(Setup),
    LateReply,
    Reload,
}

/// The same history with no ids, ledger or journal: every game in a list, the last one on screen.
struct Model {
    games: Vec<(Setup, Game)>,
    /// The game that Undo would bring back.
    slipped: Option<usize>,
}

impl Model {
    fn is_persons_move(setup: Setup, index: usize) -> bool {
        setup.opponent().is_none() || index.is_multiple_of(2) == (setup.color() == Color::Black)
    }

    fn last_own_move((setup, game): &(Setup, Game)) -> Option<usize> {
        (0..game.moves().len()).rfind(|&index| Self::is_persons_move(*setup, index))
    }

    fn apply(&mut self, event: Event, visit: &mut Visit) {
        let last = self.games.len() - 1;
        let own_move = Self::last_own_move(&self.games[last]);
        let (setup, game) = &mut self.games[last];
        match event {
            Event::Move { is_idle } => {
                let row =
                    i32::from(game.position().turn() == Color::White) + 7 * i32::from(is_idle);
                let board = *game.position().board();
                let free = board.empty_points().find(|point| point.row() >= row);
                let point = free.unwrap_or(Point::CENTER);
                if game.play(point).is_ok() && Self::is_persons_move(*setup, game.moves().len() - 1)
                {
                    self.slipped = None;
                }
                visit.play(&point.to_string());
            }
            Event::Undo => {
                if let Some(index) = own_move {
                    *game = game.truncated(index);
                } else if let Some(index) = self.slipped.take() {
                    self.games[last] = self.games[index].clone();
                    self.games.remove(index);
                }
                visit.send(Command::Undo);
            }
            Event::Restart(next) => {
                if own_move.is_some() && game.outcome().is_none() {
                    self.slipped = Some(last);
                } else if next != *setup {
                    self.slipped = None;
                }
                if next == *setup {
                    visit.send(Command::New);
                } else {
                    visit
                        .send(Destination::Setup)
                        .send(setup::Action::Choose(next))
                        .send(setup::Action::Start);
                }
                self.games.push((next, Game::new(next.rules)));
            }
            Event::LateReply => {
                let (task, game) = (Task::Analyse, game.clone());
                let late = Finding::Turns(vec![Turn::Stone(point("o15"))]);
                visit.send(Action::Found(Job { task, game }.into(), late));
            }
            Event::Reload => _ = visit.reload(),
        }
    }

    /// Wins, losses, streak, and then Black's and White's wins between two players.
    fn totals(&self) -> [usize; 5] {
        let [mut wins, mut losses, mut streak, mut black, mut white] = [0; 5];
        for (index, played @ (setup, game)) in self.games.iter().enumerate() {
            let winner = game.outcome().and_then(|outcome| outcome.winner());
            let is_left = index + 1 < self.games.len() && Self::last_own_move(played).is_some();
            match (setup.opponent(), winner) {
                (None, Some(Color::Black)) => black += 1,
                (None, Some(Color::White)) => white += 1,
                (Some(_), Some(color)) if color == setup.color() => {
                    (wins, streak) = (wins + 1, streak + 1);
                }
                (Some(_), _) if winner.is_some() || is_left => (losses, streak) = (losses + 1, 0),
                _ => {}
            }
        }
        [wins, losses, streak, black, white]
    }
}

fn event() -> impl Strategy<Value = Event> {
    let setups = [
        computer(Color::Black),
        computer(Color::White),
        two_players(RuleSet::Freestyle),
    ];
    prop_oneof![
        24 => prop::bool::weighted(0.15).prop_map(|is_idle| Event::Move { is_idle }),
        3 => Just(Event::Undo),
        2 => prop::sample::select(setups.to_vec()).prop_map(Event::Restart),
        2 => Just(Event::LateReply),
        1 => Just(Event::Reload),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_stats_equal_a_plain_count_of_the_games(events in prop::collection::vec(event(), 1..150)) {
        let setup = computer(Color::Black);
        let mut visit = Visit::playing(setup);
        let mut model = Model { games: vec![(setup, Game::new(setup.rules))], slipped: None };
        for event in events {
            model.apply(event, &mut visit);
            let stats = visit.stats();
            let (computer, two) = (stats.computer, stats.two_players);
            prop_assert_eq!([computer.wins, computer.losses, stats.streak, two.wins, two.losses], model.totals());
            prop_assert_eq!(&visit.state.view().shown, &model.games.last().unwrap().1);
        }
    }
}
