//! The board as the protocol describes it: by owner, not by colour.

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku_rules::{Color, Game, Point, Position, RuleSet};

use crate::protocol::{read_point, write_point};

const COLORS: [Color; 2] = [Color::Black, Color::White];

type Stone = (Point, Owner);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

/// The stones in the order that they were told.
#[derive(Clone, Default)]
pub struct Stones(pub Vec<Stone>);

impl Stones {
    pub fn with(mut self, point: Point, owner: Owner) -> Result<Self> {
        let is_free = self.0.iter().all(|stone| stone.0 != point);
        ensure!(is_free, "{} is taken", write_point(point));
        self.0.push((point, owner));
        Ok(self)
    }

    /// Adds a line of `BOARD`.
    pub fn with_listed(self, line: &str) -> Result<Self> {
        let (point, owner) = line.rsplit_once(',').unwrap_or_default();
        let owner = match owner.trim() {
            "1" if point.contains(',') => Owner::Brain,
            "2" if point.contains(',') => Owner::Opponent,
            "3" if point.contains(',') => bail!("a continuous game cannot go on past a five"),
            _ => bail!("\"{line:.40}\" is not a stone such as 7,7,1 or 7,7,2"),
        };
        self.with(read_point(point)?, owner)
    }

    /// The stones of moves made in turn, Black first, when the brain holds this colour.
    pub fn of_moves(moves: &[Point], brain: Color) -> Result<Self> {
        let mut stones = moves.iter().zip(COLORS.into_iter().cycle());
        stones.try_fold(Self::default(), |stones, (&point, color)| {
            stones.with(
                point,
                [Owner::Opponent, Owner::Brain][usize::from(color == brain)],
            )
        })
    }

    pub fn without(mut self, point: Point) -> Result<Self> {
        let place = self.0.iter().position(|stone| stone.0 == point);
        let missing = || format!("there is no stone on {}", write_point(point));
        self.0.remove(place.with_context(missing)?);
        Ok(self)
    }

    /// The game with the brain to move. It is White if it has fewer stones.
    pub fn game(&self, rules: RuleSet) -> Result<Game> {
        let own = self.0.iter().filter(|stone| stone.1 == Owner::Brain);
        let color = COLORS[usize::from(2 * own.count() < self.0.len())];
        let position = set_up(&self.0, rules, color, color)?;
        // The engine looks first near the last two moves, so those are played, where they can be.
        if let [rest @ .., (first, Owner::Brain), (second, Owner::Opponent)] = &self.0[..] {
            let mut game = Game::from(set_up(rest, rules, color, color)?);
            if game.play(*first).is_ok() && game.play(*second).is_ok() {
                return Ok(game);
            }
        }
        Ok(position.into())
    }

    /// The position with whoever played first as Black, and the turn that the count implies.
    pub fn position_by_count(&self, rules: RuleSet) -> Result<Position> {
        let brain = COLORS[usize::from(matches!(self.0[..], [(_, Owner::Opponent), ..]))];
        set_up(&self.0, rules, brain, COLORS[self.0.len() % 2])
    }
}

fn set_up(stones: &[Stone], rules: RuleSet, brain: Color, turn: Color) -> Result<Position> {
    let [black, white] = COLORS.map(|color| {
        let has_color = |stone: &&Stone| (stone.1 == Owner::Brain) == (brain == color);
        Vec::from_iter(stones.iter().filter(has_color).map(|stone| stone.0))
    });
    Position::set_up(rules, &black, &white, turn).map_err(|_| anyhow!("the game is already over"))
}
