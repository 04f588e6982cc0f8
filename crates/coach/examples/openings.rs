//! Level 8 against itself under each opening rule that has swaps. `openings [GAMES]`

use std::{collections::BTreeSet, time::Duration};

use gomoku_coach::Coach;
use gomoku_engine::{Engine, Level, Limits, Net, Query};
use gomoku_rules::{Color, Game, Opening, OpeningRule, Point, RuleSet, Seat, Turn};
use rayon::prelude::*;

const NODES_PER_MOVE: u64 = 50_000;
const DRAWN_AFTER: usize = 120;

struct Played {
    /// The first seat's, and Black's.
    half_points: [usize; 2],
    /// The first three stones, in the least of their eight images.
    start: Option<Vec<Point>>,
    turns: Vec<Turn>,
}

fn main() {
    let games = std::env::args()
        .nth(1)
        .map_or(100, |it| it.parse().expect("a number of games"));
    let contests = [
        (OpeningRule::Taraguchi10, RuleSet::Renju),
        (OpeningRule::Soosyrv8, RuleSet::Renju),
        (OpeningRule::Swap2, RuleSet::Standard),
    ];
    for (rule, rules) in contests {
        let played: Vec<_> = (0..games)
            .into_par_iter()
            .map(|seed| play(rule, rules, seed))
            .collect();
        let [first, black] = [0, 1].map(|side| {
            played.iter().map(|it| it.half_points[side]).sum::<usize>() as f64 * 50.0 / games as f64
        });
        let draws = played.iter().filter(|it| it.half_points[0] == 1).count();
        let starts = BTreeSet::from_iter(played.iter().map(|it| &it.start)).len();
        let turns = || played.iter().flat_map(|it| &it.turns);
        let swaps = turns().filter(|&&it| it == Turn::Swap).count();
        let offers = turns().filter(|it| matches!(it, Turn::Offer(_))).count();
        println!(
            "{rule}: first seat {first:.1}%, Black {black:.1}%, {draws} draws, {starts} openings, {swaps} swaps, {offers} offers"
        );
    }
}

fn play(rule: OpeningRule, rules: RuleSet, seed: u64) -> Played {
    let (mut game, mut opening, mut turns) = (
        Game::new(rules),
        Opening::new(rule, Color::Black),
        Vec::new(),
    );
    let (coach, mut engine) = (Coach::with_net(Net::standard()), Engine::new(16 << 20));
    while game.outcome().is_none() && game.moves().len() < DRAWN_AFTER {
        let next = if opening.is_free() {
            engine.ask(
                &game,
                &Query::play(Level::STRONGEST, seed).within(Limits::of_nodes(NODES_PER_MOVE)),
            );
            Vec::from_iter(
                engine
                    .finish(|| Duration::ZERO)
                    .map(|it| Turn::Stone(it.best)),
            )
        } else {
            coach
                .open(
                    opening,
                    &game,
                    Level::STRONGEST,
                    2 * seed + opening.seat() as u64,
                )
                .finish()
        };
        assert!(!next.is_empty(), "no turn after {turns:?}");
        for turn in next {
            opening = opening
                .take(turn, &mut game)
                .expect("the computer keeps the rules");
            turns.push(turn);
        }
    }
    let winner = game.outcome().and_then(|it| it.winner());
    let images = (0..8).map(|way| Vec::from_iter(game.moves()[..3].iter().map(|it| it.image(way))));
    Played {
        half_points: [opening.color_of(Seat::First), Color::Black]
            .map(|own| winner.map_or(1, |it| 2 * usize::from(it == own))),
        start: images.min(),
        turns,
    }
}
