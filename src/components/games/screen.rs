use yew::prelude::*;

use super::list::GameList;
use crate::{
    components::{face::Face, icons, widgets::Button},
    effects::{Store, use_store},
    platform::{dates, files},
    storage::backup::Backup,
    store::{
        Player,
        profile::Records,
        ui::{Action, Dialog},
    },
    workers::archive::{Filter, List, Request, Response},
};

#[derive(PartialEq, Properties)]
pub struct GamesProps {
    pub filter: UseStateHandle<Filter>,
}

#[component]
pub fn GamesScreen(GamesProps { filter }: &GamesProps) -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        gap: 0.25rem;
        .tools { gap: 0; margin-left: -0.5rem; }
        .empty { --size: 6rem; display: grid; justify-items: center; gap: 0.75rem; max-width: 20rem; margin: 8svh auto; text-align: center; }
        .empty h3 { font: var(--heading); }
        .empty p { color: var(--muted); }
        .empty .button { width: 15rem; min-height: 3rem; font: var(--name); }
        "#
    );
    let (text, note) = (store.text, use_state(String::new));
    let (saving, tell, level) = (
        store.clone(),
        note.setter(),
        store.profile.prefs.choices.level,
    );
    html! {
        <div class={classes!("page", class)}>
            <h2 tabindex="-1">{ text.games_title() }</h2>
            <div class="row tools">
                <Button label={text.import()} class="quiet" icon={icons::IMPORT} onclick={store.on(Action::Show(Some(Dialog::Import)))} />
                <Button label={text.back_up()} class="quiet" onclick={move |_| back_up(&saving, tell.clone())} />
                <Button label={text.restore()} class="quiet" onclick={store.on(Action::Show(Some(Dialog::Restore)))} />
            </div>
            <p class="note live" aria-live="polite">{ &*note }</p>
            <GameList list={List::Archive} filter={filter.clone()}>
                <div class="empty">
                    <Face player={Player::Computer(level)} />
                    <h3>{ text.first_game_here() }</h3>
                    <p>{ text.games_note() }</p>
                    <a class="button primary" href="#">{ text.play_a_game() }</a>
                </div>
            </GameList>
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
            files::download_bytes(
                &format!("gomoku-backup-{}.json", dates::iso(dates::now())),
                contents.as_bytes(),
            );
            tell.set(match (unreadable, text.backup_made(&count)) {
                (Some(0), note) => note,
                (Some(unreadable), note) => text.games_left_out(&unreadable, &note),
                (None, note) => text.backup_lacks_games(&note),
            });
        },
    );
}
