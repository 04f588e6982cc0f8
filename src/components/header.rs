use yew::prelude::*;

use super::{icons, widgets::Button};
use crate::{
    effects::use_store,
    store::{
        Activity, Page,
        ui::{Action, Dialog},
    },
};

/// The site's name, its tabs and its settings. `styles/frame.css` places them.
#[component]
pub fn Header() -> Html {
    let store = use_store();
    let (text, page) = (store.text, store.ui.page);
    let (is_puzzle, is_analysis) = (
        matches!(store.activity, Activity::Puzzle(_)),
        store.activity.is_analysis(),
    );
    // A tab leads to the position that is open, so that the address always names it.
    let open = store.activity.fragment().filter(|_| is_analysis);
    let online = store.activity.online().and_then(|it| it.address.clone());
    let empty_board = format!("moves=&rules={}&view=analysis", store.setup().rules);
    let analysed = store
        .ui
        .analysed
        .clone()
        .filter(|it| store.profile.games.session(it.0).is_some());
    let tabs = [
        (
            text.link_play(),
            icons::PLAY,
            online.or(store.ui.online_game.clone()).unwrap_or_default(),
            page.is_none() && !is_puzzle && !is_analysis,
        ),
        (
            text.link_puzzles(),
            icons::PUZZLES,
            "puzzles".into(),
            page.map_or(is_puzzle, |it| it == Page::Puzzles),
        ),
        (
            text.analysis(),
            icons::ANALYSIS,
            open.or(analysed.map(|it| it.1)).unwrap_or(empty_board),
            page.is_none() && is_analysis,
        ),
        (
            text.link_games(),
            icons::GAMES,
            "games".into(),
            page == Some(Page::Games),
        ),
        (
            text.link_guide(),
            icons::GUIDE,
            "guide".into(),
            page == Some(Page::Guide),
        ),
    ];
    html! {
        <header>
            <h1>{ text.site_name() }</h1>
            <nav>
                for (label, icon, fragment, is_current) in tabs {
                    <a href={format!("#{fragment}")} aria-current={is_current.then_some("page")}>{ icons::icon(icon) }{ label }</a>
                }
            </nav>
            <Button label={text.settings()} class="settings" icon={icons::SETTINGS} icon_only=true onclick={store.on(Action::Show(Some(Dialog::Settings)))} />
        </header>
    }
}
