//! How the player wants the page to behave.

use serde::{Deserialize, Serialize};

use crate::store::game::Setup;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    English,
    Chinese,
    Japanese,
    Korean,
    Russian,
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
    /// As in a tournament, forbidden points are not marked, and playing one loses.
    pub play_fouls: bool,
    pub confirm_taps: bool,
    pub show_commands: bool,
    pub shortcuts: bool,
    pub verbosity: Verbosity,
    pub spell_letters: bool,
    pub sound: bool,
    /// With none chosen, the browser's.
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            move_numbers: false,
            show_threats: false,
            play_fouls: false,
            confirm_taps: false,
            show_commands: false,
            shortcuts: true,
            verbosity: Verbosity::Normal,
            spell_letters: false,
            sound: true,
            language: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prefs {
    pub choices: Setup,
    pub settings: Settings,
}
