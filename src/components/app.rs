use yew::prelude::*;

use super::{
    alerts::Alerts,
    announcer::Announcer,
    board_screen::BoardScreen,
    dialogs::Dialogs,
    header::Header,
    later::{self, Late, LateEntry, Later, OnlineView},
};
use crate::{
    effects::{self, Arrival, Store},
    store::Page,
};

/// Draws the page in place of the outline in `index.html`, once its games and words are there.
pub fn start(entries: [LateEntry; 2]) {
    later::set_entries(entries);
    wasm_bindgen_futures::spawn_local(async {
        let root = gloo::utils::document().get_element_by_id("app");
        let root = root.expect("index.html has #app");
        yew::Renderer::<App>::with_root_and_props(root, effects::arrive().await).render();
    });
}

/// The whole page. It owns the store, and offers it to the rest.
#[component]
fn App(arrival: &Arrival) -> Html {
    let text = use_state_eq(|| arrival.text);
    let store = effects::use_new_store(&arrival.state, *text);
    effects::use_keeping(&store, &arrival.device);
    effects::use_language(&store, text.setter());
    effects::use_page(&store);
    effects::use_route(&store);
    effects::use_engine(&store);
    effects::use_puzzles(&store);
    effects::use_keys(&store);
    effects::use_tap_guard();
    effects::use_feedback(&store);
    later::use_prefetch(&store);

    // It is here so that the list is as it was left, on coming back from a game.
    let filter = use_state(Default::default);
    let screen = match store.ui.page {
        None if store.activity.online().is_some_and(|it| it.play.is_none()) => {
            html!(<Later view={Late::Online(OnlineView::Lobby)} />)
        }
        None => html!(<BoardScreen />),
        Some(Page::Games) => html!(<Later view={Late::Games(filter)} />),
        Some(Page::Puzzles) => html!(<Later view={Late::Puzzles} />),
        Some(Page::Guide) => html!(<Later view={Late::Guide} />),
    };
    // An open dialog hides the page from a screen reader, so it shows the alerts itself.
    let (shows_alerts, has_lobby) = (store.ui.dialog.is_none(), store.ui.lobby.is_some());
    html! {
        <ContextProvider<Store> context={store}>
            <Header />
            if shows_alerts { <Alerts /> }
            <main>{ screen }</main>
            <Announcer />
            <Dialogs />
            if has_lobby { <Later view={Late::Online(OnlineView::Relays)} /> }
        </ContextProvider<Store>>
    }
}
