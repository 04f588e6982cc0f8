use gloo::timers::callback::Timeout;
use gomoku_rules::Seat;
use yew::prelude::*;

use crate::{
    effects::{Store, use_store},
    platform::dates,
    store::{Action, Event, Mode, Player},
};

/// The seconds at which a player is warned. From the first on, the clock looks low.
const WARNINGS: [u32; 2] = [30, 10];

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub seat: Seat,
}

/// One side's time. It draws itself each second, and leaves the store alone until that matters.
#[component]
pub fn Clock(&ClockProps { seat }: &ClockProps) -> Html {
    let class = scoped!(
        r#"
        display: block;
        min-width: 3.75rem;
        padding: 0.375rem 0.5rem;
        border: 2px solid transparent;
        border-radius: 0.625rem;
        background: var(--sunk);
        color: var(--muted);
        font: var(--name);
        font-variant-numeric: tabular-nums;
        text-align: center;
        &.is-running { background: var(--ink); color: var(--paper); }
        &.is-low { border-color: var(--danger); }
        &.is-running.is-low { background: var(--danger); }
        "#
    );
    let (store, redraw) = (use_store(), use_force_update());
    let (_, since) = store.clock(seat).unwrap_or_default();
    let left = store.time_at(seat, dates::now()).unwrap_or_default();
    let (seconds, shown) = (left.div_ceil(1_000), use_mut_ref(|| 0));
    let label = store.text.clock_name(&store, seat);
    use_effect(move || {
        let before = shown.replace(seconds);
        let is_crossed = WARNINGS.iter().any(|&it| before > it && it >= seconds);
        if since.is_some() && is_crossed && seconds > 0 && is_here(&store, seat) {
            store.tell(Event::LowTime(seconds));
        }
        if since.is_some() && left == 0 {
            store.send(Action::Tick);
        }
        let until_change = (left + 999) % 1_000 + 1;
        let timer = since.map(|_| Timeout::new(until_change, move || redraw.force_update()));
        move || drop(timer)
    });
    let state = [
        since.map(|_| "is-running"),
        (seconds <= WARNINGS[0]).then_some("is-low"),
    ];
    html! {
        <span role="timer" aria-label={label} class={classes!(class, state[0], state[1])}>
            { format!("{}:{:02}", seconds / 60, seconds % 60) }
        </span>
    }
}

/// Whether the seat's player is at this device, and not one of two who are being watched.
fn is_here(store: &Store, seat: Seat) -> bool {
    let is_watching = store.activity.online().is_some() && store.setup().mode != Mode::Online;
    store.setup().player(seat) == Player::Local && !is_watching
}
