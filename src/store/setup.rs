//! What the player chooses: how a game is set up, and how the page behaves.

use gomoku_engine::Level;
use gomoku_rules::{Color, RuleSet};
use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Computer,
    TwoPlayers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    /// The player's colour against the computer. Under Swap2, Black is whoever opens.
    pub color: Color,
    pub level: Level,
    pub rules: RuleSet,
    pub swap2: bool,
}

impl Setup {
    pub fn two_players() -> Self {
        Self {
            mode: Mode::TwoPlayers,
            ..Self::default()
        }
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
            color: Color::Black,
            level: Level::default(),
            rules: RuleSet::default(),
            swap2: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verbosity {
    /// Moves and results.
    Brief,
    /// Also whose turn it is.
    Normal,
    /// Also the threes and fours that a move makes.
    Detailed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub move_numbers: bool,
    pub show_threats: bool,
    pub confirm_taps: bool,
    pub shortcuts: bool,
    pub verbosity: Verbosity,
    pub spell_letters: bool,
    pub sound: bool,
    /// With none chosen, the browser's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            move_numbers: false,
            show_threats: false,
            confirm_taps: false,
            shortcuts: true,
            verbosity: Verbosity::Normal,
            spell_letters: false,
            sound: true,
            language: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prefs {
    pub choices: Setup,
    pub settings: Settings,
}
