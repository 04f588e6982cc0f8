//! Lines of play, excluded points and threads.

mod common;

use std::{collections::HashSet, thread, time::Duration};

use common::*;
use gomoku_engine::{Analysis, Engine, Level, Limits, Progress, Query, balanced_opening};
use gomoku_rules::{Color, Game, RuleSet, RuleSet::*};

const MIDDLE_GAME: &str = "h8h9j10i9g9i7";

fn answer(game: &Game, query: Query, nodes: u64) -> Analysis {
    let mut engine = Engine::new(16 << 20);
    let helpers = engine.ask(game, &query.within(Limits::of_nodes(nodes)));
    thread::scope(|scope| {
        for helper in helpers {
            scope.spawn(|| helper.run());
        }
        engine.finish(|| Duration::ZERO);
    });
    engine.analysis()
}

#[test]
fn lines_are_legal_distinct_and_best_first_wherever_the_search_stops() {
    for (seed, rules) in (0..6).zip(RuleSet::ALL.into_iter().cycle()) {
        let mut game = balanced_opening(rules, 4, seed);
        while game.outcome().is_none() && game.moves().len() < 40 {
            let nodes = 1_500 + 170 * game.moves().len() as u64;
            let lines = answer(&game, Query::analyse(4), nodes).lines;
            assert!(lines.is_sorted_by_key(|line| -line.score), "{lines:?}");
            let firsts = HashSet::<_>::from_iter(lines.iter().map(|line| line.moves[0]));
            assert!(firsts.len() == lines.len() && lines.len() <= 4);
            for line in &lines {
                let end = Game::replay(*game.position(), &line.moves).unwrap();
                assert!(end.outcome().is_none() || line.score > 0, "{line:?}");
            }
            game.play(lines[0].moves[0]).unwrap();
        }
    }
}

#[test]
fn several_lines_all_come_from_the_last_depth_that_was_finished() {
    let game = game(Freestyle, "j10e5g9k11h6");
    let cut =
        [2_000, 2_300, 2_600, 2_900, 3_200].map(|nodes| answer(&game, Query::analyse(3), nodes));
    let at_one_depth = Vec::from_iter(cut.windows(2).filter(|it| it[0].depth == it[1].depth));
    assert!(!at_one_depth.is_empty());
    assert!(
        at_one_depth.iter().all(|it| it[0].lines == it[1].lines),
        "{cut:?}"
    );
}

#[test]
fn each_line_has_its_own_score() {
    let game = diagram(Freestyle, "h8 i8 j8 k7 k6", "g8 a1 a3 c1 o15", Color::Black);
    let lines = answer(&game, Query::analyse(60), 50_000).lines;
    assert_eq!(
        (lines[0].moves[0], lines[0].stones_to_five()),
        (point("k8"), Some(5))
    );
    assert_eq!(lines[0].moves[1], point("l8"));
    assert!(lines.len() == 60 && lines[59].score < lines[0].score);
}

#[test]
fn a_search_shows_its_lines_as_it_goes_and_they_grow() {
    let mut engine = Engine::new(16 << 20);
    let query = Query::analyse(3).within(Limits::of_nodes(200_000));
    engine.ask(&game(Standard, MIDDLE_GAME), &query);
    assert_eq!(engine.advance(Duration::ZERO), Progress::Thinking);
    let early = engine.analysis();
    let report = engine.finish(|| Duration::ZERO).unwrap();
    let late = engine.analysis();
    assert!(early.lines.len() == 3 && 0 < early.depth && early.depth < late.depth);
    assert!(late.lines[0].moves.len() > 3, "{late:?}");
    assert_eq!(
        (report.best, report.score),
        (late.lines[0].moves[0], late.lines[0].score)
    );
}

#[test]
fn an_excluded_point_is_not_played_even_if_it_wins() {
    let four = game(Freestyle, "h8g8i8a1j8a3k8a5");
    for (game, level) in [(four, level(3)), (game(Freestyle, MIDDLE_GAME), level(8))] {
        let best = |query| answer(&game, query, 5_000).lines[0].moves[0];
        let favourite = best(Query::play(level, 0));
        assert_ne!(best(Query::play(level, 0).without([favourite])), favourite);
    }
}

#[test]
fn threads_share_the_nodes_and_find_the_same_win() {
    let quiet = answer(
        &game(Renju, MIDDLE_GAME),
        Query::analyse(2).on_threads(3),
        60_000,
    );
    assert!(quiet.lines.len() == 2 && (60_000..70_000).contains(&quiet.nodes));
    let game = diagram(Freestyle, "h8 i8 j8 k7 k6", "g8 a1 a3 c1 o15", Color::Black);
    let found = answer(&game, Query::analyse(1).on_threads(3), 60_000);
    assert_eq!(found.lines[0].moves[0], point("k8"));
}

#[test]
fn helpers_fit_the_memory_serve_only_level_8_and_end_with_their_engine() {
    let helpers = |megabytes: usize, level| {
        let query = Query::play(level, 0).on_threads(8);
        Engine::new(megabytes << 20).ask(&game(Freestyle, MIDDLE_GAME), &query)
    };
    assert_eq!(
        [helpers(7, level(8)).len(), helpers(64, level(7)).len()],
        [2, 0]
    );
    let orphans = helpers(64, Level::STRONGEST);
    assert_eq!(orphans.len(), 7);
    orphans.into_iter().for_each(|helper| helper.run());
}
