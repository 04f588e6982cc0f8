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
    // The link leads to the puzzle that is open, so that the address always names it.
    let puzzles = store
        .exercise()
        .map_or("#puzzles".into(), |it| format!("#{}", it.fragment()));
    let links = [
        (Screen::Play, "#", text::link_play()),
        (Screen::Puzzles, puzzles.as_str(), text::link_puzzles()),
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
                    <a href={href.to_owned()} aria-current={(screen == store.screen).then_some("page")}>{ label }</a>
                }
            </nav>
            { settings.icon_only(icons::SETTINGS).html() }
        </header>
    }
}
