//! What things are called.

use gomoku_engine::Level;
use gomoku_rules::{Color, Direction, Point, RuleSet, Shape, ShapeKind};

use super::list;
use crate::{
    store::{PointView, Ring, Setup},
    text,
};

pub fn rules_name(rules: RuleSet) -> String {
    text::rules_name(&rules)
}

pub fn rules_summary(rules: RuleSet) -> String {
    text::rules_summary(&rules)
}

/// "Level 3, Casual".
pub fn level_name(level: Level) -> String {
    text::level(&level.number(), &text::level_title(&level.number()))
}

/// The computer's level, or that two people play.
pub fn opponent(setup: Setup) -> String {
    match setup.opponent() {
        Some(level) => text::level_short(&level.number()),
        None => text::two_players().to_owned(),
    }
}

/// "H8, black, last move".
pub fn point_label(point: Point, view: PointView) -> String {
    let marks = [
        (view.last, text::mark_last()),
        (view.forbidden, text::mark_forbidden()),
        (view.winning, text::mark_winning()),
        (view.pending, text::mark_pending()),
    ];
    let marks = marks.into_iter().filter(|(is_shown, _)| *is_shown);
    let stone = view.stone.map_or(text::empty().to_owned(), stone_color);
    let coaching = [
        view.ghost
            .map(|(color, number)| text::mark_ghost(&stone_color(color), &number)),
        view.ring.map(|ring| match ring {
            Ring::Better => text::mark_better().to_owned(),
            Ring::Played => text::mark_played().to_owned(),
            Ring::Hint => text::mark_hint().to_owned(),
            Ring::Rank(rank) => text::mark_rank(&rank),
        }),
        view.threat.map(|stones| text::mark_threat(&stones)),
        view.wins_for.map(|color| text::mark_wins(&side(color))),
    ];
    let parts = [point.to_string(), stone].into_iter();
    let marks = marks.map(|(_, name)| name.to_owned());
    list(parts.chain(marks).chain(coaching.into_iter().flatten()))
}

pub(super) fn stone_color(color: Color) -> String {
    text::stone_color(&color)
}

pub(super) fn side(color: Color) -> String {
    text::side(&color)
}

/// "row 8", for the line through `point`.
pub(super) fn line(point: Point, direction: Direction) -> String {
    match direction {
        Direction::Row => text::row(&(point.row() + 1)),
        Direction::Column => text::column(&point.letter()),
        Direction::Rising => text::rising_diagonal().to_owned(),
        Direction::Falling => text::falling_diagonal().to_owned(),
    }
}

/// "H9 to J9" for stones side by side, and each in turn where there is a gap.
pub fn stones(stones: &[Point], direction: Direction) -> String {
    match stones {
        [first, .., last] if first.step(direction, stones.len() as i32 - 1) == Some(*last) => {
            text::span(first, last)
        }
        _ => list(stones.iter().map(Point::to_string)),
    }
}

/// "Open three, H9 to J9."
pub(super) fn shape(shape: &Shape) -> String {
    let stones = stones(&shape.stones, shape.direction);
    match shape.kind {
        ShapeKind::BrokenThree => text::broken_three(&stones),
        ShapeKind::OpenThree => text::open_three(&stones),
        ShapeKind::Four => text::four(&stones),
        ShapeKind::OpenFour => text::open_four(&stones),
    }
}

/// Rewrites each point in `words` as "hotel 8", because B, D, E and G sound alike.
pub fn spell_letters(words: &str) -> String {
    // Chinese and Japanese put no space around a point.
    let is_in_word = |c: char| c.is_ascii_alphanumeric();
    let spelled = words.split_inclusive(|c| !is_in_word(c)).map(|token| {
        let word = token.trim_end_matches(|c| !is_in_word(c));
        let Ok(point) = word.parse::<Point>() else {
            return token.to_owned();
        };
        let mut alphabet = text::spelling_alphabet().split(' ');
        let letter = alphabet.nth(point.column() as usize).unwrap_or_default();
        format!("{letter} {}", &token[1..])
    });
    spelled.collect()
}
