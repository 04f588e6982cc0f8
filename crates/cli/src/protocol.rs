//! How the Gomocup protocol spells points and rules, for the brain and for the match manager.

use std::{
    io::{self, Read},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, bail};
use gomoku_rules::{Point, RuleSet, SIZE};

use crate::lines::lines;

const TOP_ROW: i32 = SIZE as i32 - 1;

/// `x` and `y`, from 0 at the top left.
pub fn coordinates(point: Point) -> (i32, i32) {
    (point.column(), TOP_ROW - point.row())
}

pub fn write_point(point: Point) -> String {
    let (x, y) = coordinates(point);
    format!("{x},{y}")
}

pub fn read_point(text: &str) -> Result<Point> {
    let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
    let pair = text
        .split_once(',')
        .and_then(|(x, y)| number(x).zip(number(y)));
    let (x, y) = pair.with_context(|| format!("\"{text:.40}\" is not a point such as 7,7"))?;
    Point::new(x, TOP_ROW - y).with_context(|| format!("{x},{y} is off the board"))
}

pub fn write_rules(rules: RuleSet) -> i64 {
    match rules {
        RuleSet::Freestyle => 0,
        RuleSet::Standard => 1,
        RuleSet::Renju => 4,
    }
}

pub fn read_rules(code: i64) -> Result<RuleSet> {
    Ok(match code {
        0 => RuleSet::Freestyle,
        1 => RuleSet::Standard,
        // Yixin-Board says 2, and some managers add the bit for exactly five.
        2 | 4 | 5 => RuleSet::Renju,
        _ => bail!("rule {code} is not supported: use 0 (freestyle), 1 (standard) or 4 (renju)"),
    })
}

/// A line from the other side, and when it came.
pub struct Message {
    pub text: io::Result<String>,
    pub arrived: Instant,
}

/// Reads on a thread of its own, so that the listener can think, or give up waiting.
pub fn listen(source: impl Read + Send + 'static) -> Receiver<Message> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    let stamp = |(_, text)| {
        let arrived = Instant::now();
        Message { text, arrived }
    };
    thread::spawn(move || lines(source).map(stamp).try_for_each(|m| sender.send(m)));
    receiver
}
