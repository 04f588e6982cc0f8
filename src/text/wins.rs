//! Shapes and forced wins, by name.

use gomoku_coach::{Method, Stone, Win};
use gomoku_rules::{Color, FoulKind, Point, Shape, ShapeKind};

use super::catalogue::Text;

impl Text {
    /// "White's G7 makes a four and an open three."
    pub(super) fn how_it_wins(self, win: &Win, mover: Color) -> String {
        let (side, key, made) = (self.side(&win.winner), win.key.point, self.made(&win.key));
        let first = opener(win, mover);
        let attack = match win.method {
            _ if first == key => self.win_at_once(&side, &key, &made),
            Method::Five | Method::Fours => self.win_by_fours(&side, &first, &key, &made),
            Method::Threats => self.win_by_threats(&side, &first, &key, &made),
            Method::AnyMoves => self.win_by_force(&side, &first, &key, &made),
        };
        match win.foul {
            Some((point, kind)) => self.block_is_foul(&attack, &point, &self.foul_kind(kind)),
            None => self.sentence(&attack),
        }
    }

    /// "The line, White first: G7, H7.", unless it is a single stone.
    pub(super) fn line_of(self, points: &[Point], mover: Color) -> String {
        match points {
            [] | [_] => String::new(),
            _ => self.the_line(&self.side(&mover), &self.listed(points)),
        }
    }

    /// "a four and an open three"
    pub(super) fn made(self, stone: &Stone) -> String {
        let one = |shape| self.one_shape(shape);
        match &stone.makes[..] {
            _ if stone.makes_five => self.made_five().into(),
            [] => self.made_threat().into(),
            [open, ..] if open.kind == ShapeKind::OpenFour => one(open),
            [only] => one(only),
            [_, second, ..] if second.kind.is_four() => self.made_two_fours().into(),
            [first, second, ..] if first.kind.is_four() => self.both(&one(first), &one(second)),
            _ => self.made_two_threes().into(),
        }
    }

    /// "an open three"
    pub(super) fn one_shape(self, shape: &Shape) -> String {
        self.a_shape(&key(shape))
    }

    /// "open three", as in "White's open three".
    pub(super) fn shape_kind(self, shape: &Shape) -> String {
        self.shape_name(&key(shape))
    }

    pub(super) fn foul_kind(self, kind: FoulKind) -> String {
        self.foul_name(&match kind {
            FoulKind::Overline => "overline",
            FoulKind::DoubleFour => "fours",
            FoulKind::DoubleThree => "threes",
        })
    }
}

/// The winner's first stone of a line that `mover` starts.
pub(super) fn opener(win: &Win, mover: Color) -> Point {
    let first = win.line.get(usize::from(mover != win.winner));
    first.copied().unwrap_or(win.key.point)
}

fn key(shape: &Shape) -> &'static str {
    match shape.kind {
        ShapeKind::BrokenThree => "broken-three",
        ShapeKind::OpenThree => "open-three",
        ShapeKind::Four => "four",
        ShapeKind::OpenFour => "open-four",
    }
}
