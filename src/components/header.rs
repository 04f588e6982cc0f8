use yew::prelude::*;

use super::{icons, widgets::Button};
use crate::{
    effects::use_store,
    store::{
        Activity, Page,
        ui::{Action, Dialog},
    },
};

#[component]
pub fn Header() -> Html {
    let store = use_store();
    let (text, page) = (store.text, store.ui.page);
    let is_puzzle = matches!(store.activity, Activity::Puzzle(_));
    // The link leads to the puzzle that is open, so that the address always names it.
    let puzzles = store.activity.fragment().filter(|_| is_puzzle);
    let links = [
        ("", text.link_play(), page.is_none() && !is_puzzle),
        (
            puzzles.as_deref().unwrap_or("puzzles"),
            text.link_puzzles(),
            page.is_none() && is_puzzle,
        ),
        ("games", text.link_games(), page == Some(Page::Games)),
        ("guide", text.link_guide(), page == Some(Page::Guide)),
    ];
    html! {
        <header>
            <h1>{ text.site_name() }</h1>
            <nav>
                for (fragment, label, is_current) in links {
                    <a href={format!("#{fragment}")} aria-current={is_current.then_some("page")}>{ label }</a>
                }
            </nav>
            <Button label={text.settings()} icon={icons::SETTINGS} icon_only=true onclick={store.on(Action::Show(Some(Dialog::Settings)))} />
        </header>
    }
}
