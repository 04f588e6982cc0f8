use gomoku_rules::Position;
use yew::prelude::*;

use crate::{
    components::{games::open_game, widgets::Button},
    effects::use_store,
    platform::dates,
    store::{Part, analysis::Action},
    workers::archive::{Reached, Request, Response},
};

/// So many games are listed at first, and so many more at each press.
const ROWS: usize = 5;

/// The player's own and imported games that reached the position shown.
#[component]
pub fn GamesWithPosition() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        table { width: 100%; border-collapse: collapse; text-align: end; }
        thead th { color: var(--muted); font: var(--detail); }
        th:first-child { text-align: start; }
        tbody tr, li { border-top: 1px solid var(--line); }
        tbody .button { margin-left: -0.5rem; }
        li .button { display: grid; justify-content: start; gap: 0; width: 100%; padding: 0.25rem 0; text-align: start; overflow-wrap: anywhere; }
        &[aria-busy=true] > :not(h2) { opacity: 0.6; transition: opacity 0s 0.3s; }
        "#
    );
    let (text, position) = (store.text, *store.view.shown.position());
    let (found, more) = (
        use_state(|| None::<(Position, Reached)>),
        use_state(|| (position, ROWS)),
    );
    let rows = if more.0 == position { more.1 } else { ROWS };
    let (surveying, asking, show) = (store.clone(), store.clone(), found.setter());
    let is_hidden = store.ui.is_hidden;
    use_effect_with(is_hidden, move |_| surveying.ask(Request::Survey, drop));
    // A game that was waiting in the journal counts once the archive has it.
    let unconfirmed = store
        .profile
        .games
        .unconfirmed()
        .filter_map(|it| it.session.as_ref());
    let waiting = unconfirmed.filter(|it| it.was_played()).count();
    use_effect_with(
        (
            position,
            rows,
            waiting,
            store.ui.dialog,
            is_hidden,
            store.ui.rereads,
        ),
        move |_| {
            asking.clone().ask(
                Request::LookUp(Box::new(asking.view.shown.clone()), rows),
                move |response| {
                    if let Some(Response::Reached(reached)) = response
                        && *asking.latest().view().shown.position() == position
                    {
                        show.set(Some((position, reached)));
                    }
                },
            );
        },
    );
    let Some((looked_up, Reached { count, next, games })) = (*found).clone() else {
        let has_failed = store.ui.failures.contains(&Part::Archive);
        let waiting = text.side_by_side(&text.games_with_position(), &text.reading());
        return html!(if !has_failed { <p class="note">{ waiting }</p> });
    };
    let is_stale = looked_up != position;
    let show_more = (games.len() < count).then_some(move |_| more.set((position, rows + 2 * ROWS)));
    let listed = games.into_iter().filter_map(|(copy, moves)| {
        let session = copy.session.as_ref()?;
        let played = dates::day(session.played_at, text.language.tag());
        Some(html! {
            <li key={copy.id}>
                <button type="button" class="button quiet" onclick={open_game(&store, &copy, Some(moves))}>
                    <span>{ text.game_title(session) + " " }</span>
                    <span class="note">{ text.game_details(session, Some(played)) }</span>
                </button>
            </li>
        })
    });
    html! {
        <section class={classes!("panel", class)} aria-label={text.games_with_position()} aria-busy={is_stale.to_string()}>
            <h2>{ text.games_with_position() }</h2>
            <p class="note">{ if count == 0 { text.no_game_reached().into() } else { text.games_reached(&count) } }</p>
            if !next.is_empty() {
                <table>
                    <thead><tr>
                        for heading in [text.column_next().into(), text.column_games().into(), text.column_score(&text.side(&looked_up.turn()))] {
                            <th scope="col">{ heading }</th>
                        }
                    </tr></thead>
                    <tbody>
                        for it in next {
                            <tr>
                                <th scope="row"><Button label={it.point.to_string()} class="quiet" onclick={store.on(Action::Play(it.point))} /></th>
                                <td>{ it.games }</td>
                                <td>{ it.score().map_or(text.none_yet().into(), |score| text.chance(&score)) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            }
            if count > 0 { <ul>{ for listed }</ul> }
            if let Some(onclick) = show_more { <Button label={text.more_games()} {onclick} /> }
        </section>
    }
}
