use gomoku_rules::{Game, RuleSet};
use yew::prelude::*;

use crate::{
    components::{icons, widgets::Button},
    effects::{Store, open_fragment, use_store},
    picture::{self, Frame},
    platform::{dates, focus},
    store::{
        Command, Destination, GameCopy, GameResult, Kind, Notice, Scene, Session, Step, profile, ui,
    },
    text::Text,
    workers::archive::{List, Row},
};

#[derive(PartialEq, Properties)]
pub struct GameCardProps {
    pub list: List,
    pub row: Row,
}

/// One game of a list. One press of Delete arms it, and a second deletes.
#[component]
pub fn GameCard(&GameCardProps { list, ref row }: &GameCardProps) -> Html {
    let (store, is_armed) = (use_store(), use_state(|| false));
    let (text, key) = (store.text, row.key);
    let session = row
        .game
        .as_ref()
        .ok()
        .and_then(|copy| copy.session.as_deref());
    let title = session.map_or(text.cannot_be_read().into(), |it| text.game_title(it));
    let title = if list == List::File {
        text.numbered(&(key + 1), &title)
    } else {
        title
    };
    // The relays then tell whose move it is by now.
    let (is_online, asking) = (
        session.is_some_and(|it| text.online_turn(it).is_some()),
        store.clone(),
    );
    use_effect_with(is_online, move |&is_online| {
        if is_online {
            asking.send(ui::Action::OpenLobby);
        }
    });
    let game = session.map_or(Game::new(RuleSet::default()), Session::game);

    let opening = store.clone();
    let open = match row.game.clone() {
        _ if list == List::File => Callback::from(move |_| opening.open_from_file(key as usize)),
        Ok(copy) => open_game(&store, &copy, None),
        Err(why) => store.on(ui::Action::Alert(Some(why))),
    };
    let unreadable = GameCopy {
        id: key,
        revision: 0,
        is_legacy: false,
        session: None,
    };
    let (doomed, armed, deleting) = (
        row.game.clone().unwrap_or(unreadable),
        is_armed.clone(),
        store.clone(),
    );
    let delete = move |_| {
        if *armed {
            focus::move_to(".games");
            deleting.send(profile::Action::Delete(doomed.clone()));
        } else {
            armed.set(true);
            deleting.tell(Notice::DeleteArmed);
        }
    };
    let label = if *is_armed {
        text.confirm_delete().into()
    } else {
        text.delete(&title)
    };
    html! {
        <li class={style()}>
            <button type="button" class="game" onclick={open}>
                <img src={picture::url(&Scene::from(game.clone()).view(), Frame::fitting(&game))} alt="" />
                if let Some(session) = session {
                    { facts(session, &title, list, text) }
                } else if let Err(why) = &row.game {
                    <span class="about"><b>{ title + " " }</b><span class="note">{ text.alert(why) }</span></span>
                }
            </button>
            if list == List::Archive {
                <Button {label} class={is_armed.then_some("danger")} icon={(!*is_armed).then_some(icons::DELETE)} icon_only={!*is_armed} onclick={delete} />
            }
        </li>
    }
}

/// Opens a game of a list, at its end or after so many moves. A list holds only a study's main
/// line, so that goes by its address, which fetches the rest.
pub fn open_game(store: &Store, copy: &GameCopy, moves: Option<usize>) -> Callback<MouseEvent> {
    let (store, copy) = (store.clone(), copy.clone());
    Callback::from(
        move |_| match copy.session.as_ref().filter(|it| it.kind == Kind::Analysis) {
            Some(study) => open_fragment(
                &store,
                &study.analysis_fragment(moves.unwrap_or(usize::MAX)),
            ),
            None => {
                store.send(Destination::Stored(copy.clone()));
                moves
                    .into_iter()
                    .for_each(|it| store.send(Command::Step(Step::To(it))));
            }
        },
    )
}

/// The ear gets one sentence that starts with the result, and the eye the same facts laid out.
fn facts(session: &Session, title: &str, list: List, text: Text) -> Html {
    let played = |format: fn(u64, &str) -> String| match list {
        List::Archive => format(session.played_at, text.language.tag()),
        List::File => String::new(),
    };
    let result = session.result();
    let icon = match result {
        GameResult::Win => Some(icons::CHECK),
        GameResult::Loss => Some(icons::CLOSE),
        _ => None,
    };
    html! {
        <>
            <span class="spoken">{ format!("{title} {}", text.game_details(session, Some(played(dates::minute)))) }</span>
            <span class="about" aria-hidden="true">
                <b>{ text.game_opponent(session) }</b>
                <span class="note">{ text.dotted(text.own_side(session).into_iter().chain([text.game_details(session, None)])) }</span>
                <span class="note">{ session.header.date.clone().unwrap_or_else(|| played(dates::day)) }</span>
            </span>
            if session.is_in_progress() {
                <span class="resume">{ text.online_turn(session).unwrap_or(text.resume()) }</span>
            } else if session.kind == Kind::Analysis {
                <span class="outcome" aria-hidden="true">{ icons::icon(icons::ANALYSIS) }{ text.study() }</span>
            } else {
                <span class={classes!("outcome", result.to_string())} aria-hidden="true">{ icon.map(icons::icon) }{ text.past_result(&result) }</span>
            }
        </>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        display: flex;
        align-items: center;
        border-radius: var(--card-radius);
        background: var(--surface);
        box-shadow: var(--lift);
        .game {
            position: relative;
            display: grid;
            flex: 1;
            grid-template-columns: auto minmax(0, 1fr) auto;
            align-items: center;
            gap: 0.125rem 0.75rem;
            padding: 0.625rem;
            border: 0;
            border-radius: inherit;
            background: none;
            text-align: start;
            cursor: pointer;
        }
        img { width: 4.75rem; height: 4.75rem; border-radius: 0.625rem; }
        .about { display: grid; overflow-wrap: anywhere; }
        b { font: var(--name); }
        .outcome, .resume { display: flex; align-items: center; gap: 0.25rem; font-weight: 600; }
        .outcome .icon { width: 1rem; height: 1rem; stroke-width: 2.4; }
        .win { color: var(--good); }
        .loss { color: var(--danger); }
        .resume { padding: 0.375rem 0.75rem; border-radius: var(--radius); background: var(--accent-wash); color: var(--accent); }
        .button.quiet { color: var(--muted); }
        .button.danger { flex: 0 1 5.5rem; margin-right: 0.5rem; padding: 0.25rem; border-color: var(--danger); background: var(--danger-wash); }
        @media (max-width: 519px) {
            .game { grid-template-columns: auto minmax(0, 1fr); padding-right: 0; }
            img { grid-row: span 2; }
            .outcome, .resume { justify-self: start; }
        }
        "#
    )
}
