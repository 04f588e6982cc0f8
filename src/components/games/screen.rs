use yew::prelude::*;

use super::list::GameList;
use crate::{
    components::widgets::Button,
    effects::{Store, use_store},
    platform::{dates, files},
    storage::backup::Backup,
    store::{
        profile::Records,
        ui::{Action, Dialog},
    },
    workers::archive::{List, Request, Response},
};

#[component]
pub fn GamesScreen() -> Html {
    let store = use_store();
    let (text, note) = (store.text, use_state(String::new));
    let (saving, tell) = (store.clone(), note.setter());
    html! {
        <div class="page">
            <h2 tabindex="-1">{ text.games_title() }</h2>
            <p class="note">{ text.games_note() }</p>
            <div>
                <div class="row">
                    <Button label={text.import()} onclick={store.on(Action::Show(Some(Dialog::Import)))} />
                    <Button label={text.back_up()} onclick={move |_| back_up(&saving, tell.clone())} />
                    <Button label={text.restore()} onclick={store.on(Action::Show(Some(Dialog::Restore)))} />
                </div>
                <p class="note live" aria-live="polite">{ &*note }</p>
            </div>
            <GameList list={List::Archive} />
        </div>
    }
}

fn back_up(store: &Store, tell: UseStateSetter<String>) {
    let (text, profile) = (store.text, &store.profile);
    let records = Records {
        prefs: Some(profile.prefs),
        ledger: (*profile.ledger).clone(),
        progress: (*profile.progress).clone(),
        games: Vec::new(),
    };
    let held = profile.games.iter().map(|held| held.copy.clone());
    store.ask(
        Request::BackUp(Backup::from(&records), held.collect()),
        move |response| {
            let Some(Response::BackedUp(contents, count, unreadable)) = response else {
                return;
            };
            files::download_text(
                &format!("gomoku-backup-{}.json", dates::iso(dates::now())),
                &contents,
            );
            tell.set(match (unreadable, text.backup_made(&count)) {
                (Some(0), note) => note,
                (Some(unreadable), note) => text.games_left_out(&unreadable, &note),
                (None, note) => text.backup_lacks_games(&note),
            });
        },
    );
}
