//! The `MESSAGE` lines that tell of a search, in the form that windows and scripts read.

use std::time::Duration;

use gomoku_engine::{Analysis, Line};
use gomoku_rules::{Point, SIZE};
use itertools::Itertools;

use crate::protocol::{coordinates, write_point};

/// Whose names for points the reader expects.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Window {
    /// The letter is `x`, and the number `y + 1`.
    #[default]
    Plain,
    /// It sends a point's row from the top first, and numbers rows from the bottom.
    YixinBoard,
}

impl Window {
    /// One message for each line of play.
    pub fn tell(self, analysis: &Analysis, elapsed: Duration) -> String {
        let &Analysis {
            depth,
            reach,
            nodes,
            ..
        } = analysis;
        let speed = u128::from(nodes) * 1000 / elapsed.as_micros().max(1);
        let (nodes, millis) = (abbreviated(nodes), elapsed.as_millis());
        let reach = reach.max(depth as usize);
        let message = |(rank, line): (usize, &Line)| {
            let (score, moves) = (
                score(line),
                line.moves.iter().map(|&it| self.name(it)).join(" "),
            );
            format!(
                "MESSAGE depth {depth}-{reach} multipv {rank} ev {score} n {nodes} n/ms {speed} tm {millis} pv {moves}\n"
            )
        };
        let best = analysis.lines.first().filter(|_| self == Self::YixinBoard);
        let mark =
            best.map(|line| format!("MESSAGE REALTIME BEST {}\n", write_point(line.moves[0])));
        (1..)
            .zip(&analysis.lines)
            .map(message)
            .chain(mark)
            .collect()
    }

    fn name(self, point: Point) -> String {
        let (column, row) = match (self, coordinates(point)) {
            (Self::Plain, (x, y)) => (x, y + 1),
            (Self::YixinBoard, (x, y)) => (y, SIZE as i32 - x),
        };
        format!("{}{row}", char::from(b'a' + column as u8))
    }
}

fn score(line: &Line) -> String {
    match line.stones_to_five() {
        Some(stones) => format!("{}M{stones}", if line.score > 0 { '+' } else { '-' }),
        None => line.score.to_string(),
    }
}

fn abbreviated(nodes: u64) -> String {
    match nodes {
        ..10_000 => nodes.to_string(),
        10_000..10_000_000 => format!("{}K", nodes / 1_000),
        _ => format!("{}M", nodes / 1_000_000),
    }
}
