use yew::prelude::*;

use super::{
    alerts::Alerts, announcer::Announcer, dialogs::Dialogs, games_screen::GamesScreen,
    guide::Guide, header::Header, play_screen::PlayScreen, puzzles::PuzzleScreen,
};
use crate::{
    effects::{
        Store, use_archive, use_engine, use_feedback, use_keys, use_persistent_store, use_puzzles,
        use_route,
    },
    platform::{focus, page},
    store::Screen,
    text,
};

/// The whole page. It owns the store, and offers it to the rest.
#[component]
pub fn App() -> Html {
    let store = use_persistent_store();
    use_route(&store);
    use_engine(&store);
    use_archive(&store);
    use_puzzles(&store);
    use_keys(&store);
    use_feedback(&store);

    // A new screen starts at its top, for the eye and for a screen reader.
    let is_arriving = use_mut_ref(|| true);
    use_effect_with(store.screen, move |screen| {
        page::set_title(match screen {
            Screen::Play => text::title(),
            Screen::Puzzles => text::title_puzzles(),
            Screen::Games => text::title_games(),
            Screen::Guide => text::title_guide(),
        });
        if !is_arriving.replace(false) && matches!(screen, Screen::Games | Screen::Guide) {
            focus::move_to("main h2");
            page::scroll_to_top();
        }
    });

    let screen = match store.screen {
        Screen::Play => html!(<PlayScreen />),
        Screen::Puzzles => html!(<PuzzleScreen />),
        Screen::Games => html!(<GamesScreen />),
        Screen::Guide => html!(<Guide />),
    };
    // An open dialog hides the page from a screen reader, so it shows the alerts itself.
    let shows_alerts = store.dialog.is_none();
    html! {
        <ContextProvider<Store> context={store}>
            <Header />
            if shows_alerts { <Alerts /> }
            <main>{ screen }</main>
            <Announcer />
            <Dialogs />
        </ContextProvider<Store>>
    }
}
