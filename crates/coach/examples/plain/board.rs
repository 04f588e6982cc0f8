//! Stones counted in every run of five points.

use std::sync::LazyLock;

use gomoku_rules::{Color, Direction, POINTS, Point, Position, RuleSet};

pub type Key = [[u64; 4]; 2];

struct Run {
    points: [Point; 5],
    /// The points just beyond it, where an own stone would make six.
    ends: [Option<Point>; 2],
}

static RUNS: LazyLock<Vec<Run>> = LazyLock::new(|| {
    let starts = Point::all().flat_map(|point| Direction::ALL.map(|way| (point, way)));
    let runs = starts.filter_map(|(start, way)| {
        let points: Option<Vec<_>> = (0..5).map(|steps| start.step(way, steps)).collect();
        Some(Run {
            points: points?.try_into().ok()?,
            ends: [start.step(way, -1), start.step(way, 5)],
        })
    });
    runs.collect()
});

/// For each point, the runs that hold it.
static RUNS_THROUGH: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let through = |point| (0..RUNS.len()).filter(move |&run| RUNS[run].points.contains(&point));
    Point::all().map(|point| through(point).collect()).collect()
});

pub struct Board {
    rules: RuleSet,
    stones: [Option<Color>; POINTS],

    /// For each run, its black stones plus eight times its white ones.
    counts: Vec<u8>,
    /// For each count, a bit for each run that has it.
    runs_by_count: [[u64; 9]; 41],
    /// A bit for each point, for Black and for White.
    pub key: Key,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self {
            rules: position.rules(),
            stones: [None; POINTS],

            counts: vec![0; RUNS.len()],
            runs_by_count: [[0; 9]; 41],
            key: Key::default(),
        };
        for color in [Color::Black, Color::White] {
            for stone in position.board().stones(color) {
                board.toggle(stone, color);
            }
        }
        board
    }

    /// The answer to a question about the board with one more stone on it.
    pub fn with<T>(&mut self, point: Point, color: Color, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle(point, color);
        let answer = ask(self);
        self.toggle(point, color);
        answer
    }

    fn toggle(&mut self, point: Point, color: Color) {
        let stone = &mut self.stones[point.index()];
        *stone = stone.xor(Some(color));
        let change = if stone.is_some() {
            unit(color)
        } else {
            unit(color).wrapping_neg()
        };
        self.key[color as usize][point.index() / 64] ^= 1 << (point.index() % 64);
        for &run in &RUNS_THROUGH[point.index()] {
            let count = self.counts[run].wrapping_add(change);
            for count in [std::mem::replace(&mut self.counts[run], count), count] {
                self.runs_by_count[usize::from(count)][run / 64] ^= 1 << (run % 64);
            }
        }
    }

    /// The points that hold this stone, or none.
    pub fn points(&self, stone: Option<Color>) -> Vec<Point> {
        Vec::from_iter(Point::all().filter(|point| self.stones[point.index()] == stone))
    }

    /// The empty points of every run that holds `own` stones of `color`, one or more, and could become its five.
    pub fn gaps(&self, color: Color, own: u8) -> Vec<Point> {
        let mut gaps: Vec<Point> = Vec::new();
        let is_own = |point: &Point| self.stones[point.index()] == Some(color);
        for (word, mut bits) in self.runs_by_count[usize::from(own * unit(color))]
            .into_iter()
            .enumerate()
        {
            while bits != 0 {
                let run = &RUNS[64 * word + bits.trailing_zeros() as usize];
                bits &= bits - 1;
                if self.rules.wins(color, 6) || !run.ends.iter().flatten().any(is_own) {
                    gaps.extend(run.points.iter().filter(|point| !is_own(point)));
                }
            }
        }
        gaps.sort_unstable_by_key(|point| point.index());
        gaps.dedup();
        gaps
    }

    /// Fouls are left to the plain rules.
    pub fn allows(&self, point: Point, color: Color) -> bool {
        // Every foul has two runs through it that hold two or more stones and none of White's.
        let live = RUNS_THROUGH[point.index()]
            .iter()
            .filter(|&&run| (2..=4).contains(&self.counts[run]));
        !self.rules.restricts(color)
            || live.count() < 2
            || self.position(color).check(point).is_ok()
    }

    pub fn position(&self, turn: Color) -> Position {
        let [black, white] = [Color::Black, Color::White].map(|color| self.points(Some(color)));
        Position::set_up(self.rules, &black, &white, turn).expect("no five is ever placed")
    }
}

const fn unit(color: Color) -> u8 {
    match color {
        Color::Black => 1,
        Color::White => 8,
    }
}
