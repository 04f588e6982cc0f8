//! Swap2, as the tournament's judge asks for it and as Yixin-Board does.

use anyhow::{Result, bail, ensure};
use gomoku_engine::balanced_opening;
use gomoku_rules::{Color, Duty, Opening, OpeningRule, Point, Turn};
use itertools::Itertools;

use super::{
    Brain,
    stones::{Owner, Stones},
};
use crate::protocol::{coordinates, write_point};

impl Brain<'_> {
    /// Proposes the first stones, or answers a proposal with `SWAP` or with White's move.
    pub(super) fn swap2(&mut self) -> Result<String> {
        let listed = self.read_points();
        let points = self.stones().and(listed)?;
        match duty(&points) {
            Some(Duty::Propose(_)) => Ok(self.propose()?.into_iter().map(write_point).join(" ")),
            Some(_) => {
                let Some(point) = self.choose(&points)? else {
                    return Ok("SWAP".into());
                };
                self.stones = Some(self.stones()?.with(point, Owner::Brain)?);
                Ok(write_point(point))
            }
            None => bail!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", points.len()),
        }
    }

    pub(super) fn propose_to_yixin(&mut self) -> Result<String> {
        let stones = (1..).zip(self.propose()?.into_iter().map(coordinates));
        let mut messages =
            stones.map(|(number, (x, y))| format!("MESSAGE SWAP2 MOVE{number} {x} {y}"));
        Ok(messages.join("\n"))
    }

    /// Says whether the brain takes Black, with `count` stones on the board. The window asks for
    /// White's move separately.
    pub(super) fn choose_for_yixin(&mut self, count: usize, question: &str) -> Result<String> {
        let points = Vec::from_iter(self.stones()?.0.iter().map(|stone| stone.0));
        ensure!(
            points.len() == count,
            "this step takes {count} stones, not {}",
            points.len()
        );
        let answer = self.choose(&points)?.map_or("YES", |_| "NO");
        Ok(format!("MESSAGE SWAP2 {question} {answer}"))
    }

    fn propose(&mut self) -> Result<Vec<Point>> {
        let opening = balanced_opening(self.settings.rules()?, 3, self.seed());
        self.stones = Some(Stones::of_moves(opening.moves(), Color::Black)?);
        Ok(opening.moves().to_vec())
    }

    /// Takes the better colour after these moves, and returns its move if that is White.
    fn choose(&mut self, moves: &[Point]) -> Result<Option<Point>> {
        let as_white = Stones::of_moves(moves, Color::White)?.game(self.settings.rules()?)?;
        let report = self.think(&as_white, None)?;
        let color = if report.score < 0 {
            Color::Black
        } else {
            Color::White
        };
        self.stones = Some(Stones::of_moves(moves, color)?);
        Ok((color == Color::White).then_some(report.best))
    }
}

/// What Swap2 asks of the brain after these stones, if they end where it gets to act. `SWAP2BOARD`
/// leaves the choices between them unsaid.
fn duty(stones: &[Point]) -> Option<Duty> {
    let start = Opening::new(OpeningRule::Swap2, Color::Black);
    // A stone where a choice was due shows that the choice was to add two.
    let opening = stones.iter().try_fold(start, |opening, &point| {
        let opening = opening.after(Turn::AddTwo).unwrap_or(opening);
        opening.after(Turn::Stone(point))
    })?;
    Some(opening.duty()).filter(|&duty| stones.is_empty() || duty == Duty::Choose)
}
