//! The crosshair and magnifier that show where a held finger will place its stone.

use gomoku_rules::Point;
use yew::prelude::*;

use super::props::BoardProps;
use crate::{
    components::styles,
    picture::{self, Frame},
};

pub fn overlay(board: &BoardProps, point: Point) -> Html {
    let class = scoped!(
        r#"
        position: absolute;
        inset: var(--margin);
        pointer-events: none;
        --x: calc((var(--column) + 0.5) * 100% / 15);
        --y: calc((14.5 - var(--row)) * 100% / 15);
        &::before, &::after { content: ""; position: absolute; background: var(--board-red); }
        &::before { inset: 0 auto 0 calc(var(--x) - 1px); width: 2px; }
        &::after { inset: calc(var(--y) - 1px) 0 auto; height: 2px; }
        .lens {
            position: absolute;
            z-index: 2;
            top: calc(var(--y) - 165px);
            left: clamp(-8px, var(--x) - 60px, 100% - 112px);
            width: 120px;
            height: 120px;
        }
        &[data-side] .lens { top: max(0px, var(--y) - 120px); left: calc(var(--x) - 165px); }
        &[data-side="right"] .lens { left: calc(var(--x) + 45px); }
        img { width: 100%; border: 3px solid #fff; border-radius: 50%; box-shadow: 0 4px 14px #0008; }
        b {
            position: absolute;
            top: -0.5rem;
            left: 50%;
            padding: 0 0.5rem;
            border-radius: 1rem;
            background: #1d1710;
            color: #fff;
            translate: -50%;
        }
        "#
    );
    let mut view = (*board.view).clone();
    let target = view.at_mut(point);
    target.stone = target.stone.or(board.in_hand);
    target.pending = true;
    // Near the top there is no room above the finger.
    let side = (point.row() > 8).then_some(if point.column() < 8 { "right" } else { "left" });
    let class = classes!(
        class,
        styles::setting("column", &point.column()),
        styles::setting("row", &point.row())
    );
    html! {
        <div {class} data-side={side} aria-hidden="true">
            <div class="lens">
                <img src={picture::url(&view, Frame::around(point, 1))} alt="" />
                <b>{ point.to_string() }</b>
            </div>
        </div>
    }
}
