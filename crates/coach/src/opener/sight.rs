//! How well a level sees an opening: how long it searches, and how far off its scores are.

use std::cmp::Reverse;

use fastrand::Rng;
use gomoku_engine::{Level, Query};
use gomoku_rules::{Color, Game, Point};

use crate::{Coach, judge::Judge};

/// The nodes for one decision at level 8.
pub const WHOLE: u64 = 800_000;
/// For each level, its percentage of the nodes, and the most by which it misjudges a score.
const LEVELS: [(u64, i32); 8] = [
    (3, 500),
    (3, 350),
    (4, 250),
    (5, 170),
    (8, 100),
    (15, 50),
    (30, 20),
    (100, 0),
];

pub struct Sight {
    judge: Judge,
    percent: u64,
    noise: i32,
    pub rng: Rng,
}

impl Sight {
    pub fn new(coach: &Coach, level: Level, rng: Rng) -> Self {
        let (percent, noise) = LEVELS[usize::from(level.number() - 1)];
        let net = coach.net.clone().filter(|_| level == Level::STRONGEST);
        let judge = Judge::new(&Coach::with_net(net));
        Self {
            judge,
            percent,
            noise,
            rng,
        }
    }

    /// Black's score.
    pub async fn value(&mut self, game: &Game, nodes: u64) -> i32 {
        let report = self.judge.search(game, nodes * self.percent / 100).await;
        let score = self.blur(report.map_or(0, |it| it.score));
        if game.position().turn() == Color::Black {
            score
        } else {
            -score
        }
    }

    /// The best `count` of these points, with the mover's scores. Those that the engine does not
    /// even try come last, in their own order.
    pub async fn best(
        &mut self,
        game: &Game,
        points: &[Point],
        count: usize,
        nodes: u64,
    ) -> Vec<(Point, i32)> {
        const UNTRIED: i32 = -2_000;
        let query = Query::analyse(count).without(Point::all().filter(|it| !points.contains(it)));
        self.judge.begin(game, query, nodes * self.percent / 100);
        let lines = self.judge.think_until(u64::MAX).await.0.lines.into_iter();
        let lines = lines.filter(|it| points.contains(&it.moves[0]));
        let mut best = Vec::from_iter(lines.map(|it| (it.moves[0], self.blur(it.score))));
        best.sort_by_key(|it| Reverse(it.1));
        let untried = points
            .iter()
            .filter(|&&point| best.iter().all(|it| it.0 != point));
        let untried = Vec::from_iter(untried.map(|&point| (point, UNTRIED)));
        best.into_iter().chain(untried).take(count).collect()
    }

    fn blur(&mut self, score: i32) -> i32 {
        score + self.rng.i32(-self.noise..=self.noise)
    }
}
