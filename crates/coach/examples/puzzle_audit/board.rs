//! Stones counted in every run of five points, for a solver that shares nothing with the engine.

use gomoku_rules::{Color, Direction, POINTS, Point, Position, RuleSet};

struct Run {
    points: [Point; 5],
    /// The points just beyond it, where an own stone would make six.
    ends: [Option<Point>; 2],
}

pub struct Board {
    rules: RuleSet,
    stones: [Option<Color>; POINTS],
    runs: Vec<Run>,
    runs_through: Vec<Vec<usize>>,
    /// For each run, its black stones plus eight times its white ones.
    counts: Vec<u8>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let starts = Point::all().flat_map(|point| Direction::ALL.map(|way| (point, way)));
        let runs = starts.filter_map(|(start, way)| {
            let points: Option<Vec<_>> = (0..5).map(|steps| start.step(way, steps)).collect();
            Some(Run {
                points: points?.try_into().ok()?,
                ends: [start.step(way, -1), start.step(way, 5)],
            })
        });
        let runs: Vec<_> = runs.collect();
        let through = |point| {
            (0..runs.len())
                .filter(|&run| runs[run].points.contains(&point))
                .collect()
        };
        let mut board = Self {
            rules: position.rules(),
            stones: [None; POINTS],
            runs_through: Point::all().map(through).collect(),
            counts: vec![0; runs.len()],
            runs,
        };
        for color in [Color::Black, Color::White] {
            position
                .board()
                .stones(color)
                .for_each(|stone| board.put(stone, color));
        }
        board
    }

    /// The answer to a question about the board with one more stone on it.
    pub fn with<T>(&mut self, point: Point, color: Color, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.put(point, color);
        let answer = ask(self);
        self.stones[point.index()] = None;
        for &run in &self.runs_through[point.index()] {
            self.counts[run] -= unit(color);
        }
        answer
    }

    pub fn put(&mut self, point: Point, color: Color) {
        self.stones[point.index()] = Some(color);
        for &run in &self.runs_through[point.index()] {
            self.counts[run] += unit(color);
        }
    }

    pub fn empty_points(&self) -> Vec<Point> {
        Point::all()
            .filter(|point| self.stones[point.index()].is_none())
            .collect()
    }

    /// The empty points of every run that holds `own` stones of `color` and could become its five.
    pub fn gaps(&self, color: Color, own: u8) -> Vec<Point> {
        let wanted = own * unit(color);
        let mut gaps = Vec::new();
        if !self.counts.contains(&wanted) {
            return gaps;
        }
        let is_own = |point: &Point| self.stones[point.index()] == Some(color);
        for (run, _) in self
            .runs
            .iter()
            .zip(&self.counts)
            .filter(|(_, count)| **count == wanted)
        {
            if self.rules.wins(color, 6) || !run.ends.iter().flatten().any(is_own) {
                gaps.extend(run.points.iter().filter(|point| !is_own(point)));
            }
        }
        gaps.sort_unstable_by_key(|point| point.index());
        gaps.dedup();
        gaps
    }

    /// Fouls are left to the plain rules.
    pub fn allows(&self, point: Point, color: Color) -> bool {
        !self.rules.restricts(color) || self.position(color).check(point).is_ok()
    }

    pub fn position(&self, turn: Color) -> Position {
        let stones = |color| {
            Vec::from_iter(Point::all().filter(|point| self.stones[point.index()] == Some(color)))
        };
        let (black, white) = (stones(Color::Black), stones(Color::White));
        Position::set_up(self.rules, &black, &white, turn).expect("no five is ever placed")
    }
}

const fn unit(color: Color) -> u8 {
    match color {
        Color::Black => 1,
        Color::White => 8,
    }
}
