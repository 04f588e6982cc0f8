//! How a game is set up, and who then sits where.

use gomoku_engine::Level;
use gomoku_rules::{Color, Game, NamedOpening, OpeningRule, RuleSet, Seat, TimeControl};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Computer,
    TwoPlayers,
    /// A friend, whose turns arrive by link.
    Link,
    /// A friend, whose turns arrive through a relay.
    Online,
}

/// Who takes a seat's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Local,
    Computer(Level),
    Remote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// The player's own, against an opponent.
    pub seat: Seat,
    pub level: Level,
    pub rules: RuleSet,
    pub opening: OpeningRule,
    pub clock: Option<TimeControl>,
}

impl Setup {
    pub fn two_players() -> Self {
        Self {
            mode: Mode::TwoPlayers,
            ..Self::default()
        }
    }

    /// Playing `color` against the computer at this level, or else moving both sides.
    pub fn practice(level: Option<Level>, color: Color) -> Self {
        let mut setup = Self::two_players().playing(color);
        if let Some(level) = level {
            (setup.mode, setup.level) = (Mode::Computer, level);
        }
        setup
    }

    /// The same, with the player in the seat that starts with `color`.
    pub fn playing(self, color: Color) -> Self {
        let seat = match color {
            Color::Black => Seat::First,
            Color::White => Seat::Second,
        };
        Self { seat, ..self }
    }

    /// The same under other rules, without an opening that is not made for them.
    pub fn under(self, rules: RuleSet) -> Self {
        let opening = Some(self.opening).filter(|it| rules == RuleSet::Renju || !it.has_offers());
        Self {
            rules,
            opening: opening.unwrap_or_default(),
            ..self
        }
    }

    /// The colour that the player starts with. An opening can change it.
    pub fn color(self) -> Color {
        match self.seat {
            Seat::First => Color::Black,
            Seat::Second => Color::White,
        }
    }

    pub fn player(self, seat: Seat) -> Player {
        match self.mode {
            Mode::Computer if seat != self.seat => Player::Computer(self.level),
            Mode::Link | Mode::Online if seat != self.seat => Player::Remote,
            _ => Player::Local,
        }
    }

    /// Whether the player wins or loses, and not just a colour.
    pub fn is_duel(self) -> bool {
        matches!(self.mode, Mode::Computer | Mode::Online)
    }

    /// The computer's level, if it plays.
    pub fn opponent(self) -> Option<Level> {
        (self.mode == Mode::Computer).then_some(self.level)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            seat: Seat::First,
            level: Level::default(),
            rules: RuleSet::default(),
            opening: OpeningRule::default(),
            clock: None,
        }
    }
}

/// The names are Renju's, and would only puzzle a player of other rules.
pub fn named_opening(game: &Game) -> Option<NamedOpening> {
    NamedOpening::of(game).filter(|_| game.start().rules() == RuleSet::Renju)
}
