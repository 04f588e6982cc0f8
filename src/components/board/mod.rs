//! The board. It takes a view and reports points, and never reads the store.

mod aim;
mod cell;
mod pointer;
mod props;
mod style;

use gomoku_rules::{Direction, Point};
use yew::prelude::*;

pub use self::props::BoardInput;
use self::{cell::Row, pointer::use_pointer, props::BoardProps};
use crate::platform::focus;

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
            <div ref={grid} role="grid" aria-label={props.text.board()}>{ for rows }</div>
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
    html! {
        <div class="rulings" aria-hidden="true">
            <div class="columns">for label in columns { <div><span>{ label }</span></div> }</div>
            <div class="rows">for label in rows { <div><span>{ label }</span></div> }</div>
        </div>
    }
}
