use yew::prelude::*;

use super::widgets::{button, icons, words};
use crate::{
    effects::use_store,
    store::{Action, Dialog, Screen},
    text,
};

#[component]
pub fn Header() -> Html {
    let store = use_store();
    let links = [
        (Screen::Play, "#", text::link_play()),
        (Screen::Games, "#games", text::link_games()),
        (Screen::Guide, "#guide", text::link_guide()),
    ];
    let settings = button(
        text::settings(),
        store.on(Action::Show(Some(Dialog::Settings))),
    );
    html! {
        <header>
            { words("h1", "", text::site_name()) }
            <nav>
                for (screen, href, label) in links {
                    <a {href} aria-current={(screen == store.screen).then_some("page")}>{ label }</a>
                }
            </nav>
            { settings.icon_only(icons::SETTINGS).html() }
        </header>
    }
}
