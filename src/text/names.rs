//! What things are called.

use gomoku_engine::Level;
use gomoku_rules::{Direction, Game, NamedOpening, OpeningRule, Point, Shape, ShapeKind};

use super::catalogue::Text;
use crate::store::{Mode, PointView, Ring, Setup, named_opening};

impl Text {
    /// "Level 3, Fox".
    pub fn level_name(self, level: Level) -> String {
        self.level(&level.number(), &self.level_title(&level.number()))
    }

    /// The computer's level, or that two people play.
    pub fn opponent_name(self, setup: Setup) -> String {
        let level = setup
            .opponent()
            .map(|level| self.level_short(&level.number()));
        level.unwrap_or_else(|| {
            if setup.mode == Mode::Online {
                self.online()
            } else {
                self.two_players()
            }
            .into()
        })
    }

    /// "Kagetsu D4"
    pub fn opening_name(self, opening: NamedOpening) -> String {
        format!("{} {opening}", self.named_opening(&opening))
    }

    pub fn opening_of(self, game: &Game) -> Option<String> {
        named_opening(game).map(|it| self.opening_name(it))
    }

    /// None for a free opening.
    pub fn rule_name(self, rule: OpeningRule) -> Option<String> {
        (rule != OpeningRule::Free).then(|| self.opening_rule(&rule))
    }

    /// "H8, black, last move".
    pub fn point_label(self, point: Point, view: PointView) -> String {
        let parts = [
            Some(point.to_string()),
            Some(
                view.stone
                    .map_or(self.empty().into(), |color| self.stone_color(&color)),
            ),
            view.last.then(|| self.mark_last().into()),
            view.forbidden.then(|| self.mark_forbidden().into()),
            view.winning.then(|| self.mark_winning().into()),
            view.pending.then(|| self.mark_pending().into()),
            view.ghost
                .map(|(color, number)| self.mark_ghost(&self.stone_color(&color), &number)),
            view.ring.map(|ring| match ring {
                Ring::Better => self.mark_better().into(),
                Ring::Played => self.mark_played().into(),
                Ring::Hint => self.mark_hint().into(),
                Ring::Rank(rank) => self.mark_rank(&rank),
            }),
            view.threat.map(|stones| self.mark_threat(&stones)),
            view.wins_for
                .map(|color| self.mark_wins(&self.side(&color))),
            view.symbol.map(|symbol| self.mark_symbol(&symbol)),
            (!view.label.is_empty()).then(|| self.mark_label(&view.label)),
            view.starts_branch.then(|| self.mark_branch().into()),
            view.allowed
                .filter(|_| view.stone.is_none())
                .map(|it| self.mark_square(&it)),
            view.offer.map(|_| self.mark_offer().into()),
        ];
        self.listed(parts.into_iter().flatten())
    }

    /// "row 8", for the line through `point`.
    pub(super) fn line_name(self, point: Point, direction: Direction) -> String {
        match direction {
            Direction::Row => self.row(&(point.row() + 1)),
            Direction::Column => self.column(&point.letter()),
            Direction::Rising => self.rising_diagonal().into(),
            Direction::Falling => self.falling_diagonal().into(),
        }
    }

    /// "H9 to J9" for stones side by side, and each in turn where there is a gap.
    pub(super) fn run(self, stones: &[Point], direction: Direction) -> String {
        match stones {
            [first, .., last] if first.step(direction, stones.len() as i32 - 1) == Some(*last) => {
                self.span(first, last)
            }
            _ => self.listed(stones),
        }
    }

    /// "Open three, H9 to J9."
    pub(super) fn shape(self, shape: &Shape) -> String {
        let stones = self.run(&shape.stones, shape.direction);
        match shape.kind {
            ShapeKind::BrokenThree => self.broken_three(&stones),
            ShapeKind::OpenThree => self.open_three(&stones),
            ShapeKind::Four => self.four(&stones),
            ShapeKind::OpenFour => self.open_four(&stones),
        }
    }

    /// Rewrites each point in `words` as "hotel 8", because B, D, E and G sound alike.
    pub fn spell_letters(self, words: &str) -> String {
        // Chinese and Japanese put no space around a point.
        let is_in_word = |c: char| c.is_ascii_alphanumeric();
        let spelled = words.split_inclusive(|c| !is_in_word(c)).map(|token| {
            let Ok(point) = token.trim_end_matches(|c| !is_in_word(c)).parse::<Point>() else {
                return token.to_owned();
            };
            let mut alphabet = self.spelling_alphabet().split(' ');
            let letter = alphabet.nth(point.column() as usize).unwrap_or_default();
            format!("{letter} {}", &token[1..])
        });
        spelled.collect()
    }
}
