use fastrand::Rng;
use gomoku_coach::{Review, Standing, analyse, hint, retry, review};
use gomoku_rules::{Color, Game, Point, Position, RuleSet};

use crate::game;

/// Checks on the way that nothing shown is taken back.
fn watched_review(game: &Game) -> Review {
    let mut job = review(game);
    let mut seen = job.result();
    loop {
        let is_finished = job.advance();
        let now = job.result();
        assert!(now.moments.ends_with(&seen.moments));
        assert!(now.done >= seen.done);
        assert_eq!(now.standings.iter().flatten().count(), now.done);
        if is_finished {
            assert_eq!(now.done, game.moves().len() + 1);
            return now;
        }
        seen = now;
    }
}

/// A full board with no five, less its last `count` stones, which are then played.
fn end_of_a_draw(rules: RuleSet, count: usize) -> Game {
    let is_black = |point: &Point| (point.column() / 2 + point.row()) % 2 == 0;
    let (mut black, mut white): (Vec<_>, Vec<_>) = Point::all().partition(is_black);
    let last = (0..count).map(|ply| [&mut white, &mut black][ply % 2].pop().unwrap());
    let last: Vec<_> = last.collect();
    let start = Position::set_up(rules, &black, &white, Color::White).unwrap();
    Game::replay(start, &last).unwrap()
}

#[test]
fn an_empty_game_has_one_opinion() {
    let review = watched_review(&game(RuleSet::Renju, ""));
    assert!(matches!(review.standings[..], [Some(Standing::Opinion(_))]));
    assert_eq!((review.moments, review.ending), (vec![], None));
}

#[test]
fn a_full_board_is_a_draw_with_nothing_to_advise() {
    for rules in RuleSet::ALL {
        let game = end_of_a_draw(rules, 4);
        let review = watched_review(&game);
        assert_eq!(
            (review.standings[4], review.ending),
            (Some(Standing::Drawn), None)
        );
        assert_eq!(hint(&game).finish(), None);
        assert_eq!(analyse(&game).finish().candidates, []);

        let last_move = game.truncated(3);
        assert_eq!(
            hint(&last_move).finish().unwrap().stone.point,
            game.moves()[3]
        );
        assert_eq!(analyse(&last_move).finish().candidates.len(), 1);
    }
}

/// Crowded boards are full of fours, fouls and overlines, and leave little to search.
#[test]
fn crowded_random_games_get_legal_advice() {
    let mut moments = 0;
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let mut game = Game::from(crowded(RuleSet::ALL[seed as usize % 3], &mut rng));
        while game.outcome().is_none() {
            let empty: Vec<_> = game.position().board().empty_points().collect();
            let moves = [game.moves(), &[empty[rng.usize(..empty.len())]]].concat();
            game = Game::replay(*game.start(), &moves).unwrap();
        }
        let review = watched_review(&game);
        assert_eq!(review, gomoku_coach::review(&game).finish());
        for moment in &review.moments {
            let answer = |point| retry(&game, moment, point).finish().unwrap();
            assert!(answer(moment.better.point).works(), "seed {seed}");
            assert!(!answer(moment.played.point).works(), "seed {seed}");
            moments += 1;
        }
        let start = game.truncated(0);
        let advised = hint(&start).finish().unwrap().stone.point;
        assert_eq!(start.position().check(advised), Ok(()));
    }
    assert!(moments >= 5, "only {moments} moments were tried");
}

/// A drawn board with a patch of it emptied and partly filled again at random.
fn crowded(rules: RuleSet, rng: &mut Rng) -> Position {
    let full = *end_of_a_draw(rules, 0).position().board();
    let in_patch = |point: Point| point.column() < 6 && point.row() < 6;
    loop {
        let (mut black, mut white) = (Vec::new(), Vec::new());
        for point in Point::all() {
            let random = [Some(Color::Black), Some(Color::White), None][rng.usize(..3)];
            match if in_patch(point) {
                random
            } else {
                full.at(point)
            } {
                Some(Color::Black) => black.push(point),
                Some(Color::White) => white.push(point),
                None => {}
            }
        }
        let turn = if rng.bool() {
            Color::Black
        } else {
            Color::White
        };
        if let Ok(position) = Position::set_up(rules, &black, &white, turn) {
            return position;
        }
    }
}
