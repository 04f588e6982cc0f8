//! The board as the protocol describes it: by owner, not by colour.

use anyhow::{Context, Result, bail, ensure};
use gomoku_rules::{Color, Game, Outcome, Point, Position, RuleSet};

use crate::protocol::{read_point, write_point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

/// The stones in the order that they were told.
#[derive(Clone, Default)]
pub struct Stones(Vec<(Point, Owner)>);

impl Stones {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn with(mut self, point: Point, owner: Owner) -> Result<Self> {
        ensure!(
            self.0.iter().all(|stone| stone.0 != point),
            "{} is taken",
            write_point(point)
        );
        self.0.push((point, owner));
        Ok(self)
    }

    /// Adds a line of `BOARD`.
    pub fn with_listed(self, line: &str) -> Result<Self> {
        let (point, owner) = match line
            .rsplit_once(',')
            .map(|(point, owner)| (point, owner.trim()))
        {
            Some((point, "1")) if point.contains(',') => (point, Owner::Brain),
            Some((point, "2")) if point.contains(',') => (point, Owner::Opponent),
            _ => bail!("\"{line:.40}\" is not a stone such as 7,7,1 or 7,7,2"),
        };
        self.with(read_point(point)?, owner)
    }

    pub fn without(mut self, point: Point) -> Result<Self> {
        let place = self.0.iter().position(|stone| stone.0 == point);
        self.0
            .remove(place.with_context(|| format!("there is no stone on {}", write_point(point)))?);
        Ok(self)
    }

    /// The game with the brain to move. It is White if it has fewer stones.
    pub fn game(&self, rules: RuleSet) -> Result<Game> {
        let own = self
            .0
            .iter()
            .filter(|stone| stone.1 == Owner::Brain)
            .count();
        let color = if 2 * own < self.0.len() {
            Color::White
        } else {
            Color::Black
        };
        let position = set_up(&self.0, rules, color, color)?;
        // The engine looks first near the last two moves, so those are played, where they can be.
        if let [
            earlier @ ..,
            (first, Owner::Brain),
            (second, Owner::Opponent),
        ] = &self.0[..]
        {
            let mut game = Game::from(set_up(earlier, rules, color, color)?);
            if game.play(*first).is_ok() && game.play(*second).is_ok() {
                return Ok(game);
            }
        }
        Ok(position.into())
    }

    /// An empty point, if the brain is Black and every one is forbidden.
    pub fn forced_foul(&self, rules: RuleSet) -> Result<Option<Point>> {
        let game = self.game(rules)?;
        let is_stuck = matches!(game.outcome(), Some(Outcome::Draw));
        let empty = game.position().board().empty_points().next();
        Ok(empty.filter(|_| is_stuck))
    }

    /// The position with whoever played first as Black, and the turn that the count implies.
    pub fn position_by_count(&self, rules: RuleSet) -> Result<Position> {
        let is_second = self
            .0
            .first()
            .is_some_and(|stone| stone.1 == Owner::Opponent);
        let brain = if is_second {
            Color::White
        } else {
            Color::Black
        };
        let turn = if self.0.len().is_multiple_of(2) {
            Color::Black
        } else {
            Color::White
        };
        set_up(&self.0, rules, brain, turn)
    }
}

fn set_up(
    stones: &[(Point, Owner)],
    rules: RuleSet,
    brain: Color,
    turn: Color,
) -> Result<Position> {
    let [black, white] = [Color::Black, Color::White].map(|color| -> Vec<Point> {
        let has_color = |stone: &&(Point, Owner)| (stone.1 == Owner::Brain) == (brain == color);
        stones
            .iter()
            .filter(has_color)
            .map(|stone| stone.0)
            .collect()
    });
    Position::set_up(rules, &black, &white, turn)
        .ok()
        .context("the game is already over")
}
