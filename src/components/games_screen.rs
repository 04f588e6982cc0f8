use yew::prelude::*;

use super::{
    shelf::ShelfList,
    widgets::{button, button_row, live_note, words},
};
use crate::{
    effects::{flush_archive, use_store},
    library::{Request, Response, Shelf},
    store::{Action, Dialog},
    text,
};

/// The archive, and the ways into and out of it.
#[component]
pub fn GamesScreen() -> Html {
    let store = use_store();
    let note = use_state(String::new);
    let back_up = {
        let (store, note) = (store.clone(), note.setter());
        Callback::from(move |_| {
            flush_archive(&store);
            let (shared, note) = (&store.shared, note.clone());
            let request =
                Request::BackUp(shared.prefs, shared.ledger.clone(), shared.progress.clone());
            store.library.ask(&request, None, move |response| {
                if let Response::File(_, words) = response {
                    note.set(words);
                }
            });
        })
    };
    let buttons = [
        button(text::import(), store.on(Action::Show(Some(Dialog::Import)))),
        button(text::back_up(), back_up),
        button(
            text::restore(),
            store.on(Action::Show(Some(Dialog::Restore))),
        ),
    ];
    html! {
        <div class="page">
            <h2 tabindex="-1">{ text::games_title() }</h2>
            { words("p", "note", text::games_note()) }
            <div>{ button_row(buttons) }{ live_note(&note) }</div>
            <ShelfList shelf={Shelf::Archive} />
        </div>
    }
}
