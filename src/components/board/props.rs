//! What the board is given, and what it reports.

use std::rc::Rc;

use gomoku_rules::{Color, Point};
use yew::prelude::*;

use crate::{store::BoardView, text::Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// By mouse or by screen reader.
    Choose(Point),
    /// By a finger, at once or after aiming.
    Tap(Point),
    Focus(Point),
}

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub view: Rc<BoardView>,
    pub text: Text,
    pub cursor: Point,
    /// The colour of the ghost stone, if one can be placed.
    pub in_hand: Option<Color>,
    pub spell_letters: bool,
    pub confirm_taps: bool,
    pub on_input: Callback<BoardInput>,
}
