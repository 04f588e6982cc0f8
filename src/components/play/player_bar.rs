use gomoku_rules::{Duty, OpeningRule, Seat};
use yew::prelude::*;

use crate::{
    components::{
        face::Face,
        later::{Late, Later},
    },
    effects::use_store,
    store::{Kind, Mode, Player, profile::Stats},
};

#[derive(PartialEq, Properties)]
pub struct PlayerBarProps {
    /// The bar under the board, which is the player's own.
    pub is_near: bool,
}

/// Who sits on one side, their colour, and whether the move is theirs.
#[component]
pub fn PlayerBar(&PlayerBarProps { is_near }: &PlayerBarProps) -> Html {
    let store = use_store();
    let streak = use_memo(store.profile.ledger.clone(), |it| Stats::of(it).streak);
    let Some(session) = store.activity.session() else {
        return html!();
    };
    let (text, setup, opening) = (store.text, session.setup, session.opening());
    let has_opponent = setup.mode != Mode::TwoPlayers;
    let near = if has_opponent {
        setup.seat
    } else {
        Seat::First
    };
    let seat = if is_near { near } else { !near };
    let (player, color) = (setup.player(seat), opening.color_of(seat));

    let recorded = session.name_of(seat).map(String::from);
    let name = match player {
        Player::Computer(level) => text.level_title(&level.number()),
        Player::Remote => recorded.unwrap_or(text.friend().into()),
        Player::Local if has_opponent => text.you().into(),
        Player::Local if setup.opening != OpeningRule::Free && recorded.is_none() => {
            text.player(&(seat as u8 + 1))
        }
        Player::Local => recorded.unwrap_or_else(|| text.side(&color)),
    };
    let game = &store.view.shown;
    let is_settled = opening.duty() == Duty::Play;
    let has_color = !matches!(opening.duty(), Duty::Propose(_) | Duty::Choose);
    let last = game
        .moves()
        .last()
        .filter(|_| is_settled && !game.ends_in_pass() && game.position().turn() != color);
    let detail = match player {
        Player::Computer(level) => Some(text.level_short(&level.number())),
        _ if setup.opponent().is_some() && session.kind == Kind::Counted && *streak > 1 => {
            Some(text.wins_in_a_row(&*streak))
        }
        _ => (has_opponent && has_color).then(|| text.side(&color)),
    };
    let played = last
        .filter(|_| !is_near || !has_opponent)
        .map(|point| text.played(point));

    // The near bar always holds the headline, though it shows in the bar of whoever is to act.
    let acting =
        Some(opening.seat()).filter(|_| session.ending().is_none() && !store.view.is_earlier());
    let is_shown = acting.unwrap_or(near) == seat;
    let class = classes!(
        "turn",
        is_near.then_some("headline"),
        (!is_shown).then_some("spoken")
    );
    // Keyed, new words replace the old ones, and do not count as the old ones moving.
    let headline = text.headline(&store);
    html! {
        <div class={classes!(if is_near { "near" } else { "far" }, style())} data-thinking={(!is_near && store.is_thinking()).then_some("")}>
            <Face player={if has_opponent || is_near { player } else { Player::Remote }} is_ringed={acting == Some(seat)} />
            <div class="who">
                <p>
                    <b>{ name }</b>
                    if has_color { <span class="stone" role="img" aria-label={text.side(&color)} data-stone={color.to_string()} /> }
                </p>
                <p class="note">{ text.dotted(detail.into_iter().chain(played)) }</p>
            </div>
            if is_near || is_shown {
                <p {class} aria-hidden={(!is_near).then_some("true")}><span key={headline.as_str()}>{ &headline }</span></p>
            }
            if store.clock(seat).is_some() { <div class="clock"><Later view={Late::Clock(seat)} /></div> }
        </div>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        --size: calc(var(--bar) - 0.875rem);
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);
        &:has(.clock) { grid-template-columns: auto minmax(4.75rem, 1fr) auto auto; gap: 0.375rem; }
        &:has(.clock) .turn { max-width: 6rem; font-size: 0.875rem; }
        .clock { grid-column: 4; }
        align-items: center;
        gap: 0.625rem;
        .who:not(:has(+ .turn:not(.spoken))) { grid-column: 2 / 4; }
        .who p:first-child { display: flex; align-items: center; gap: 0.5rem; }
        .who b { overflow: hidden; font: var(--name); text-overflow: ellipsis; white-space: nowrap; }
        .note { height: 1.125rem; white-space: nowrap; }
        .turn { display: grid; align-self: stretch; align-content: center; color: var(--accent); font: var(--name); line-height: 1.1; text-align: end; }
        &[data-thinking] .turn { animation: appear 0.2s 0.3s backwards, ponder 1.2s 0.5s ease-in-out infinite; }
        @media (prefers-reduced-motion: reduce) { &[data-thinking] .turn { animation-iteration-count: 1; } }
        "#
    )
}
