use yew::prelude::*;

use super::{
    alerts::Alerts, announcer::Announcer, dialogs::Dialogs, games_screen::GamesScreen,
    guide::Guide, header::Header, play_screen::PlayScreen, puzzles::PuzzleScreen,
};
use crate::{
    effects::{
        Store, load_language, stored_language, use_archive, use_engine, use_feedback, use_keys,
        use_language, use_persistent_store, use_puzzles, use_route, use_theme, use_visibility,
    },
    platform::{focus, page},
    store::Screen,
    text,
};

/// Draws the page in place of the outline in `index.html`, once its words are there.
pub fn start() {
    load_language(stored_language(), || {
        let root = gloo::utils::document().get_element_by_id("app");
        yew::Renderer::<App>::with_root(root.expect("index.html has #app")).render();
    });
}

/// The whole page. It owns the store, and offers it to the rest.
#[component]
fn App() -> Html {
    let store = use_persistent_store();
    use_language(&store);
    use_theme(&store);
    use_visibility(&store);
    use_route(&store);
    use_engine(&store);
    use_archive(&store);
    use_puzzles(&store);
    use_keys(&store);
    use_feedback(&store);

    use_effect_with((store.screen, store.language), |(screen, _)| {
        page::set_title(match screen {
            Screen::Play => text::title(),
            Screen::Puzzles => text::title_puzzles(),
            Screen::Games => text::title_games(),
            Screen::Guide => text::title_guide(),
        });
    });
    // A new screen starts at its top, for the eye and for a screen reader.
    let is_arriving = use_mut_ref(|| true);
    use_effect_with(store.screen, move |screen| {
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
    // The key has parts that never read the store drawn anew in a new language.
    // Yew looks at it only if something else differs too, as `lang` does.
    let lang = store.language.tag();
    let main = html!(<main key={lang} {lang}>{ screen }</main>);
    html! {
        <ContextProvider<Store> context={store}>
            <Header />
            if shows_alerts { <Alerts /> }
            { Html::from_iter([main]) }
            <Announcer />
            <Dialogs />
        </ContextProvider<Store>>
    }
}
