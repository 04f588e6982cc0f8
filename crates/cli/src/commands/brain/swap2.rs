//! `SWAP2BOARD`: proposing an opening, and choosing a colour in one.

use anyhow::{Result, bail};
use gomoku_engine::balanced_opening;
use gomoku_rules::Point;

use super::{
    Brain,
    stones::{Owner, Stones},
};
use crate::protocol::{read_point, write_point};

impl Brain<'_> {
    /// Answers no stones with three, and three or five with `SWAP` or with White's move.
    pub(super) fn swap2(&mut self) -> Result<String> {
        let points = self.read_list(|mut points: Vec<Point>, line| {
            points.push(read_point(line)?);
            Ok(points)
        })?;
        let as_black = [Owner::Brain, Owner::Opponent];
        match points.len() {
            0 => {
                let opening = balanced_opening(self.settings.rules()?, 3, self.seed());
                self.stones = Some(in_turn(opening.moves(), as_black)?);
                let points: Vec<_> = opening.moves().iter().copied().map(write_point).collect();
                Ok(points.join(" "))
            }
            3 | 5 => {
                let as_white = in_turn(&points, [Owner::Opponent, Owner::Brain])?;
                let report = self.search(&as_white)?;
                if report.score < 0 {
                    self.stones = Some(in_turn(&points, as_black)?);
                    return Ok("SWAP".to_owned());
                }
                self.stones = Some(as_white.with(report.best, Owner::Brain)?);
                Ok(write_point(report.best))
            }
            count => bail!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}"),
        }
    }
}

fn in_turn(points: &[Point], owners: [Owner; 2]) -> Result<Stones> {
    let mut stones = points.iter().zip(owners.into_iter().cycle());
    stones.try_fold(Stones::default(), |stones, (&point, owner)| {
        stones.with(point, owner)
    })
}
