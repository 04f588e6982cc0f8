use yew::prelude::*;

use super::{
    icons,
    later::{Late, Later, OnlineView},
    widgets::Button,
};
use crate::{
    effects::use_store,
    store::{
        Activity, Destination, Kind,
        ui::{Action, Dialog},
    },
};

#[derive(PartialEq, Properties)]
pub struct TopBarProps {
    /// Where there are none, this says whose move it is.
    pub has_player_bars: bool,
}

/// Above the board: what is being played, and the way back to the setup.
#[component]
pub fn TopBar(&TopBarProps { has_player_bars }: &TopBarProps) -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        display: flex;
        align-items: center;
        gap: 0 0.25rem;
        .terms { flex: 1; max-height: 2.2em; overflow: hidden; overflow-wrap: anywhere; line-height: 1.1; text-align: end; }
        .headline { font: var(--name); }
        .quiet { font-size: 0.875rem; text-align: start; }
        .connection { margin-left: auto; }
        @media (max-width: 459px), (max-height: 599px) { .terms:has(+ .connection) { display: none; } }
        .setup { margin-left: -0.5rem; }
        @media (orientation: portrait), (max-width: 559px) { padding-right: 2.25rem; }
        "#
    );
    let text = store.text;
    let session = store.activity.session();
    let title = session.and_then(|it| it.header.title.as_deref());
    let kind = match session.map(|it| it.kind) {
        _ if store.activity.online().is_some() => "",
        Some(Kind::Analysis) => title.unwrap_or(text.analysis()),
        Some(Kind::Link) => text.by_link(),
        Some(Kind::Imported) => text.imported(),
        Some(Kind::Practice) => text.practice(),
        Some(Kind::Counted | Kind::Online) | None => "",
    };
    // Only Renju has named openings, so the name says both.
    let rules = text
        .opening_of(&store.view.shown)
        .unwrap_or_else(|| text.rules_name(&store.setup().rules));
    let terms = text.dotted([rules, kind.into()]);
    html! {
        <div class={classes!("top-bar", class)}>
            <h2 class="spoken">{ text.game() }</h2>
            if has_player_bars {
                <Button label={text.change_setup()} class="quiet setup" icon={icons::SETUP} onclick={store.on(Destination::Setup)} />
            } else {
                <p class="headline">{ text.headline(&store) }</p>
            }
            // New words are a new element, and so no shift of the layout.
            <p key={terms.as_str()} class="note terms">
                if let Activity::Puzzle(_) = store.activity { <Later view={Late::PuzzleTerms} /> } else { { &terms } }
            </p>
            if store.activity.online().is_some() {
                <Later view={Late::Online(OnlineView::Connection)} />
            } else if has_player_bars {
                <Button label={text.stats()} class="phone-only" icon={icons::STATS} icon_only=true onclick={store.on(Action::Show(Some(Dialog::Stats)))} />
            }
        </div>
    }
}
