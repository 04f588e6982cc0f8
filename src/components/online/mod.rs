//! The views of online play, which are a download of their own.

mod controls;
mod invite;
mod lobby;
mod panel;
mod relay_field;

use yew::prelude::*;

use super::later::{Late, OnlineView};
use crate::effects::{Store, use_online, use_store};

pub fn draw(view: &Late, store: &Store) -> Html {
    match view {
        Late::Online(OnlineView::Relays) => html!(<Relays />),
        Late::Online(OnlineView::Lobby) => html!(<lobby::LobbyScreen />),
        Late::Online(OnlineView::Name) => lobby::name_field(store),
        Late::Online(OnlineView::RelayField) => html!(<relay_field::RelayField />),
        Late::Online(OnlineView::Connection) => panel::connection(store),
        Late::Online(OnlineView::Panel) => panel::panel(store),
        Late::Online(OnlineView::Controls) => controls::controls(store),
        Late::Online(OnlineView::Rematch) => controls::rematch(store),
        _ => Html::default(),
    }
}

/// It shows nothing, and stays for as long as the page does.
#[component]
fn Relays() -> Html {
    let store = use_store();
    use_online(&store);
    Html::default()
}
