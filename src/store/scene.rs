//! What the board shows, point by point.

use gomoku_rules::{Color, Foul, Game, Outcome, POINTS, Point};

/// A game, and what is drawn over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub game: Game,
    pub numbered: bool,
    /// A point tapped once, which a second tap confirms.
    pub pending: Option<Point>,
    /// Why the point just tried is forbidden.
    pub foul: Option<Foul>,
}

impl From<Game> for Scene {
    fn from(game: Game) -> Self {
        Self {
            game,
            numbered: false,
            pending: None,
            foul: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointView {
    pub stone: Option<Color>,
    pub number: Option<u8>,
    pub last: bool,
    pub forbidden: bool,
    pub winning: bool,
    /// Part of the lines that make a foul.
    pub fouling: bool,
    pub pending: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView([PointView; POINTS]);

impl BoardView {
    pub fn at(&self, point: Point) -> PointView {
        self.0[point.index()]
    }

    pub fn at_mut(&mut self, point: Point) -> &mut PointView {
        &mut self.0[point.index()]
    }
}

impl Scene {
    pub fn view(&self) -> BoardView {
        let position = self.game.position();
        let mut view = BoardView([PointView::default(); POINTS]);
        for point in Point::all() {
            view.at_mut(point).stone = position.board().at(point);
        }
        if self.numbered {
            for (number, &point) in (1..).zip(self.game.moves()) {
                view.at_mut(point).number = Some(number);
            }
        }
        if let Some(&point) = self.game.moves().last() {
            view.at_mut(point).last = true;
        }
        if let Some(point) = self.pending {
            view.at_mut(point).pending = true;
        }
        let mut foul = self.foul.as_ref();
        match self.game.outcome() {
            Some(Outcome::Five { lines, .. }) => {
                for &point in lines.iter().flatten() {
                    view.at_mut(point).winning = true;
                }
            }
            Some(Outcome::Foul(committed)) => foul = Some(committed),
            Some(Outcome::Draw) | None => {
                for point in position.forbidden_points() {
                    view.at_mut(point).forbidden = true;
                }
            }
        }
        for (_, stones) in foul.iter().flat_map(|foul| &foul.lines) {
            for &point in stones {
                view.at_mut(point).fouling = true;
            }
        }
        view
    }
}
