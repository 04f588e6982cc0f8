//! The board. It takes a view and reports points, and never reads the store.

mod aim;
mod cell;
mod pointer;
mod style;

use std::rc::Rc;

use gomoku_rules::{Color, Direction, Point};
use yew::prelude::*;

use self::{cell::Row, pointer::use_pointer};
use super::widgets::{block, words};
use crate::{platform::focus, store::BoardView, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// By mouse or by screen reader.
    Choose(Point),
    /// By a finger that was held, and has lifted.
    Release(Point),
    Tap(Point),
    Focus(Point),
}

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub view: Rc<BoardView>,
    pub cursor: Point,
    /// The colour of the ghost stone, if one can be placed.
    pub in_hand: Option<Color>,
    pub spell_letters: bool,
    pub confirm_taps: bool,
    pub on_input: Callback<BoardInput>,
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let grid = use_node_ref();
    let aim = use_pointer(&grid, props);
    use_effect_with(props.cursor, |_| {
        if focus::is_within("[role=gridcell][tabindex='-1']") {
            focus::move_to(focus::GRID_CURSOR);
        }
    });
    let rulings = use_memo((), |()| rulings());

    let rows = top_down().map(|start| html!(<Row cells={cell::row(props, start)} />));
    html! {
        <div
            class={classes!("board", style::sheet())}
            data-in-hand={props.in_hand.map(|color| color.to_string())}
        >
            { (*rulings).clone() }
            <div ref={grid} role="grid" aria-label={text::board()}>{ for rows }</div>
            if let Some(point) = aim { { aim::overlay(props, point) } }
        </div>
    }
}

/// One point of each row, from row 15 down.
fn top_down() -> impl Iterator<Item = Point> {
    Point::all().rev().filter(|point| point.column() == 0)
}

/// The lines and their labels.
fn rulings() -> Html {
    let columns = Point::CENTER.line(Direction::Row);
    let columns = columns.map(|point| point.letter().to_string());
    let rows = top_down().map(|point| (point.row() + 1).to_string());
    let ruling = |label| block("div", "", words("span", "", label));
    html! {
        <div class="rulings" aria-hidden="true">
            { block("div", "columns", columns.map(ruling).collect()) }
            { block("div", "rows", rows.map(ruling).collect()) }
        </div>
    }
}
