//! Shapes and forced wins, by name.

use gomoku_coach::{Method, Stone, Win};
use gomoku_rules::{Color, FoulKind, Point, Shape, ShapeKind};

use crate::{speech, text};

/// "White's G7 makes a four and an open three."
pub fn how(win: &Win, mover: Color) -> String {
    let (side, key) = (text::side(&win.winner), win.key.point);
    let first = opener(win, mover);
    let attack = match win.method {
        _ if first == key => text::win_at_once(&side, &key, &made(&win.key)),
        Method::Five | Method::Fours => text::win_by_fours(&side, &first, &key, &made(&win.key)),
        Method::Threats => text::win_by_threats(&side, &first, &key, &made(&win.key)),
        Method::AnyMoves => text::win_by_force(&side, &first, &key, &made(&win.key)),
    };
    match win.foul {
        Some((point, kind)) => text::block_is_foul(&attack, &point, &foul(kind)),
        None => text::sentence(&attack),
    }
}

/// The winner's first stone of a line that `mover` starts.
pub fn opener(win: &Win, mover: Color) -> Point {
    let first = win.line.get(usize::from(mover != win.winner));
    first.copied().unwrap_or(win.key.point)
}

/// "The line, White first: G7, H7.", unless it is a single stone.
pub fn line(points: &[Point], mover: Color) -> String {
    let moves = speech::list(points.iter().map(Point::to_string));
    match points {
        [] | [_] => String::new(),
        _ => text::the_line(&text::side(&mover), &moves),
    }
}

/// "a four and an open three"
pub fn made(stone: &Stone) -> String {
    match &stone.makes[..] {
        _ if stone.makes_five => text::made_five().to_owned(),
        [] => text::made_threat().to_owned(),
        [open, ..] if open.kind == ShapeKind::OpenFour => a_shape(open),
        [only] => a_shape(only),
        [_, second, ..] if second.kind.is_four() => text::made_two_fours().to_owned(),
        [first, second, ..] if first.kind.is_four() => {
            text::both(&a_shape(first), &a_shape(second))
        }
        _ => text::made_two_threes().to_owned(),
    }
}

/// "open three", as in "White's open three".
pub fn shape(shape: &Shape) -> String {
    text::shape_name(&key(shape))
}

pub fn foul(kind: FoulKind) -> String {
    text::foul_name(&match kind {
        FoulKind::Overline => "overline",
        FoulKind::DoubleFour => "fours",
        FoulKind::DoubleThree => "threes",
    })
}

fn a_shape(shape: &Shape) -> String {
    text::a_shape(&key(shape))
}

fn key(shape: &Shape) -> &'static str {
    match shape.kind {
        ShapeKind::BrokenThree => "broken-three",
        ShapeKind::OpenThree => "open-three",
        ShapeKind::Four => "four",
        ShapeKind::OpenFour => "open-four",
    }
}
