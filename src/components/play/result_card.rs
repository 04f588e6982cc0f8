use gomoku_engine::Level;
use yew::prelude::*;

use super::link::send_link_button;
use crate::{
    components::{
        face::Face,
        icons,
        later::{Late, Later, OnlineView},
        widgets::Button,
    },
    effects::use_store,
    store::{
        Command, Destination, GameResult, Kind, Player, Setup, Spot,
        play::Action,
        profile::Stats,
        ui::{self, Dialog},
    },
};

/// Who won and how, and the one best thing to do next.
#[component]
pub fn ResultCard() -> Html {
    let store = use_store();
    let Some(session) = store.activity.session() else {
        return html!();
    };
    let (text, result, opponent) = (store.text, session.result(), session.setup.opponent());
    let name = opponent.map(|level| text.level_title(&level.number()));
    let title = match (
        result,
        name.as_deref().or(session.name_of(!session.setup.seat)),
    ) {
        (GameResult::Win, Some(name)) => text.you_beat(&name),
        (GameResult::Loss, Some(name)) => text.opponent_wins(&name),
        _ => text.result_of(session),
    };
    let is_counted = session.kind == Kind::Counted;
    let beaten = opponent.filter(|_| is_counted && result == GameResult::Win);
    let stats = Stats::of(&store.profile.ledger);
    let next = beaten.and(stats.next_opponent());

    let review = |class| {
        html! {
            <Button label={text.review()} {class} icon={icons::ANALYSIS} onclick={store.on_then_focus(Command::Review, Spot::Coach)} />
        }
    };
    let rematch = |class| {
        html! {
            <Button label={text.rematch()} {class} icon={icons::AGAIN} onclick={store.on_then_focus(Command::New, Spot::Board)} />
        }
    };
    let undo = html!(if session.declared.is_none() { <Button label={text.undo()} class="covered" icon={icons::UNDO} onclick={store.on(Command::Undo)} /> });
    let (best, others) = match next {
        Some(level) => {
            let start = Destination::NewGame(
                Some(Setup {
                    level,
                    ..session.setup
                }),
                None,
            );
            let label = text.next_opponent(&text.level_title(&level.number()));
            (
                html!(<Button {label} class="primary" onclick={store.on_then_focus(start, Spot::Board)} />),
                vec![rematch(None), review(None)],
            )
        }
        None if store.activity.online().is_some() => (
            html!(<Later view={Late::Online(OnlineView::Rematch)} />),
            vec![review(None)],
        ),
        None if session.kind == Kind::Link => {
            (send_link_button(&store, session), vec![review(None)])
        }
        None if !is_counted => (review(Some("primary")), vec![undo]),
        None if result == GameResult::Loss => (review(Some("primary")), vec![rematch(None), undo]),
        None => (rematch(Some("primary")), vec![review(None)]),
    };
    let is_won = !matches!(result, GameResult::Loss | GameResult::Draw);
    html! {
        <section class={classes!("panel", "result", is_won.then_some("won"), style())} aria-label={text.result_card()}>
            <div class="verdict">
                if let Some(level) = opponent { <Face player={Player::Computer(level)} is_beaten={beaten.is_some()} /> }
                <div><h2>{ title }</h2><p class="note">{ text.how_it_ended(session, &store.view.whole) }</p></div>
            </div>
            if beaten.is_some() {
                <div class="ladder">
                    for level in Level::ALL {
                        <Face player={Player::Computer(level)} is_beaten={stats.has_beaten(level)} is_ringed={next == Some(level)} />
                    }
                </div>
            }
            { best }
            <div class="row">
                { for others }
                <Button label={text.share()} icon={icons::SHARE} onclick={store.on(ui::Action::Show(Some(Dialog::Share)))} />
            </div>
            <Button label={text.close_result()} class="close" icon={icons::CLOSE} icon_only=true onclick={store.on_then_focus(Action::CloseResult, Spot::Board)} />
        </section>
    }
}

/// It rises once the five stones are lit.
fn style() -> Classes {
    scoped!(
        r#"
        grid-template-columns: minmax(0, 1fr);
        padding: 0.625rem 0.75rem;
        box-shadow: var(--lift), 0 -4px 20px #2a17001f;
        animation: rise 0.24s 0.45s ease-out backwards;
        &.won { background: linear-gradient(var(--accent-wash), var(--surface) 5.5rem); }
        .verdict { --size: 2.75rem; display: flex; align-items: center; gap: 0.75rem; padding-right: 2rem; }
        .verdict h2 { font: var(--heading); overflow-wrap: anywhere; }
        .ladder { --size: 1.875rem; display: none; justify-content: space-between; padding: 0.375rem 0.25rem; }
        .row { flex-wrap: nowrap; gap: 0.375rem; }
        .row .button { flex: auto; padding: 0 0.25rem; font-size: 0.875rem; }
        .primary { font: var(--name); }
        .button.close { position: absolute; top: 0.125rem; right: 0.125rem; color: var(--muted); }
        @media (max-width: 359px) { .row .icon { display: none; } }
        @media (orientation: landscape) and (min-width: 560px) { .covered { display: none; } }
        @media (min-height: 721px) { .verdict h2 { font: var(--title); font-size: 1.5rem; } }
        @media (min-height: 830px) {
            gap: 0.625rem;
            padding: 1rem;
            .verdict { --size: 3.5rem; }
            .ladder { display: flex; }
            .primary { min-height: 3.25rem; }
        }
        "#
    )
}
