//! A list of games, a page at a time: the archive's, or those of a file.

use gomoku_engine::Level;
use gomoku_rules::{Game, RuleSet};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{
        icons,
        widgets::{Button, Select, named},
    },
    effects::use_store,
    picture::{self, Frame},
    platform::{dates, focus},
    store::{Destination, GameCopy, GameResult, Kind, Notice, Scene, profile, ui},
    text::Text,
    workers::archive::{Filter, List, Listing, Origin, PAGE, Request, Response, Row},
};

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub list: List,
}

#[component]
pub fn GameList(&ListProps { list }: &ListProps) -> Html {
    let store = use_store();
    let (text, filter, listing) = (
        store.text,
        use_state(Filter::default),
        use_state(|| None::<Listing>),
    );
    // A dialog that closes may have added games.
    let causes = (
        store.ui.dialog,
        store.profile.games.clone(),
        store.ui.retries,
    );
    let (asking, show) = (store.clone(), listing.setter());
    use_effect_with(((*filter).clone(), causes), move |(filter, _)| {
        asking.clone().ask(
            Request::List(list, filter.clone()),
            move |response| match response {
                Some(Response::Listed(listed)) => show.set(Some(listed)),
                other => asking.take(other.as_ref()),
            },
        );
    });
    let Listing {
        rows,
        page,
        matches,
    } = (*listing).clone().unwrap_or_default();
    let summary = listing.as_ref().map(|_| match matches > PAGE {
        true => text.games_shown(&(page * PAGE + 1), &(page * PAGE + rows.len()), &matches),
        false => text.games_counted(&matches),
    });
    let turns = [
        (text.previous_page(), icons::BACK, page.saturating_sub(1)),
        (
            text.next_page(),
            icons::FORWARD,
            (page + 1).min(matches.saturating_sub(1) / PAGE),
        ),
    ];
    let rules = [None].into_iter().chain(RuleSet::ALL.map(Some));
    let rules = named(rules, |rules| {
        rules.map_or(text.any_rules().into(), |it| text.rules_name(&it))
    });
    let oninput = refilter(&filter, |it, event: InputEvent| {
        it.name = event.target_unchecked_into::<HtmlInputElement>().value();
    });
    html! {
        <div class={classes!("games", style())} tabindex="-1">
            <div class="row filters">
                if list == List::Archive {
                    <Select<Option<Origin>> label={text.filter_origin()} options={origins(text)} chosen={filter.origin}
                        onchange={refilter(&filter, |it, origin| it.origin = origin)} />
                    <Select<Option<RuleSet>> label={text.rules()} options={rules} chosen={filter.rules}
                        onchange={refilter(&filter, |it, rules| it.rules = rules)} />
                    <Select<Option<GameResult>> label={text.filter_result()} options={results(text)} chosen={filter.result}
                        onchange={refilter(&filter, |it, result| it.result = result)} />
                }
                <input type="text" aria-label={text.filter_name()} placeholder={text.filter_name()} {oninput} />
            </div>
            <div class="summary">
                <p class="note live" aria-live="polite">{ summary }</p>
                <div class="row">
                    for (label, icon, next) in turns.into_iter().filter(|_| matches > PAGE) {
                        <Button {label} {icon} icon_only=true enabled={next != page}
                            onclick={refilter(&filter, |it, page| it.page = page).reform(move |_| next)} />
                    }
                </div>
            </div>
            <ul>for row in rows { <GameRow key={row.key} {list} row={row.clone()} /> }</ul>
        </div>
    }
}

fn refilter<T: 'static>(
    filter: &UseStateHandle<Filter>,
    change: fn(&mut Filter, T),
) -> Callback<T> {
    let filter = filter.clone();
    Callback::from(move |value| {
        let mut next = Filter {
            page: 0,
            ..Filter::clone(&filter)
        };
        change(&mut next, value);
        filter.set(next);
    })
}

fn origins(text: Text) -> Vec<(Option<Origin>, String)> {
    let plain = [
        (None, text.any_origin()),
        (Some(Origin::TwoPlayers), text.two_players()),
        (Some(Origin::Kind(Kind::Link)), text.by_link()),
        (Some(Origin::Kind(Kind::Practice)), text.practice()),
        (Some(Origin::Kind(Kind::Imported)), text.imported()),
        (Some(Origin::Computer), text.vs_computer()),
    ];
    let levels = Level::ALL.map(|level| (Some(Origin::Level(level)), text.level_name(level)));
    plain
        .map(|(origin, name)| (origin, name.into()))
        .into_iter()
        .chain(levels)
        .collect()
}

fn results(text: Text) -> Vec<(Option<GameResult>, String)> {
    use GameResult::{Black, Draw, Loss, Open, White, Win};
    let results = [None]
        .into_iter()
        .chain([Win, Loss, Draw, Black, White, Open].map(Some));
    named(results, |result| {
        result.map_or(text.any_result().into(), |it| text.past_result(&it))
    })
}

#[derive(PartialEq, Properties)]
struct RowProps {
    list: List,
    row: Row,
}

/// One press of Delete arms it, and a second deletes.
#[component]
fn GameRow(&RowProps { list, ref row }: &RowProps) -> Html {
    let (store, is_armed) = (use_store(), use_state(|| false));
    let (text, key) = (store.text, row.key);
    let (title, details, game) = match row.game.as_ref().map(|copy| copy.session.as_ref()) {
        Ok(Some(session)) => {
            let played = (list == List::Archive)
                .then(|| dates::local(session.played_at, text.language.tag()));
            (
                text.game_title(session),
                text.game_details(session, played.unwrap_or_default()),
                session.game(),
            )
        }
        Ok(None) => return html!(),
        Err(why) => (
            text.cannot_be_read().into(),
            text.alert(why),
            Game::new(RuleSet::default()),
        ),
    };
    let title = if list == List::File {
        text.numbered(&(key + 1), &title)
    } else {
        title
    };
    let opening = store.clone();
    let open = match row.game.clone() {
        _ if list == List::File => Callback::from(move |_| opening.open_from_file(key as usize)),
        Ok(copy) => store.on(Destination::Stored(copy)),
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
    // A double click is no change of mind.
    let delete = move |event: MouseEvent| match (event.detail(), *armed) {
        (2.., _) => {}
        (_, false) => {
            armed.set(true);
            deleting.tell(Notice::DeleteArmed);
        }
        (_, true) => {
            focus::move_to(".games");
            deleting.send(profile::Action::Delete(doomed.clone()));
        }
    };
    let label = if *is_armed {
        text.confirm_delete().into()
    } else {
        text.delete(&title)
    };
    html! {
        <li>
            <button type="button" class="button game" onclick={open}>
                <img src={picture::url(&Scene::from(game).view(), Frame::whole(false))} alt="" />
                <b>{ title + " " }</b>
                <span class="note">{ details }</span>
            </button>
            if list == List::Archive {
                <Button {label} class={is_armed.then_some("danger")} icon={(!*is_armed).then_some(icons::DELETE)} icon_only={!*is_armed} onclick={delete} />
            }
        </li>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        outline: none;
        .filters > * { flex: 1 1 8rem; width: 8rem; }
        .summary { display: flex; align-items: center; justify-content: space-between; min-height: 3.25rem; }
        ul { display: grid; gap: 0.375rem; }
        li { display: flex; gap: 0.25rem; }
        .game {
            display: grid;
            flex: 1;
            grid-template: 1fr 1fr / auto minmax(0, 1fr);
            gap: 0.125rem 0.75rem;
            padding: 0.375rem;
            font-weight: 400;
            text-align: start;
            overflow-wrap: anywhere;
        }
        img { grid-row: span 2; width: 4.5rem; height: 4.5rem; border-radius: 0.375rem; }
        b { align-self: end; font-weight: 650; }
        .game .note { align-self: start; line-height: 1.3; }
        .danger { flex: 0 1 5.5rem; border-color: var(--danger); background: var(--danger-wash); }
        "#
    )
}
