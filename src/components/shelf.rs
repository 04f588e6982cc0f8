//! A list of games, a page at a time: the archive's, or those of a file.

use gomoku_engine::Level;
use gomoku_rules::RuleSet;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::widgets::{block, button, button_row, icons, live_note, select, words};
use crate::{
    effects::{Store, flush_archive, use_store},
    library::{Filter, Listing, Origin, PAGE, Request, Response, Row, Shelf},
    platform::focus,
    speech,
    store::{Action, Kind, Verdict},
    text,
};

#[derive(PartialEq, Properties)]
pub struct ShelfProps {
    pub shelf: Shelf,
}

/// What the player has done to the list.
#[derive(Clone, Default, PartialEq)]
struct View {
    filter: Filter,
    /// The game whose Delete has been pressed once.
    doomed: Option<u64>,
    deleted: Option<u64>,
}

#[component]
pub fn ShelfList(&ShelfProps { shelf }: &ShelfProps) -> Html {
    let store = use_store();
    let view = use_state(View::default);
    let listing = use_state(Listing::default);
    // A dialog that closes may have added games.
    let (dialog, recent) = (store.dialog, store.shared.recent.clone());
    use_effect_with((view.filter.clone(), view.deleted, dialog, recent), {
        let (store, listing) = (store.clone(), listing.setter());
        move |(filter, ..)| {
            if shelf == Shelf::Archive {
                flush_archive(&store);
            }
            store.library.ask(
                &Request::List(shelf, filter.clone()),
                None,
                move |response| {
                    if let Response::Listed(listed) = response {
                        listing.set(listed);
                    }
                },
            );
        }
    });

    let turn = |label, icon, page: Option<usize>| {
        let page = page.filter(|page| page * PAGE < listing.matches);
        let view = view.clone();
        let turn = Callback::from(move |_| {
            page.inspect(|&page| refilter(&view, &|filter| filter.page = page));
        });
        button(label, turn).icon_only(icon).enabled(page.is_some())
    };
    let pager = (listing.matches > PAGE).then(|| {
        button_row([
            turn(
                text::previous_page(),
                icons::BACK,
                listing.page.checked_sub(1),
            ),
            turn(text::next_page(), icons::FORWARD, Some(listing.page + 1)),
        ])
    });
    let rows = listing
        .rows
        .iter()
        .map(|row| game(&store, shelf, row, &view));
    let summary = [live_note(&listing.summary), pager.unwrap_or_default()];
    html! {
        <div class={classes!("shelf", style())} tabindex="-1">
            { filters(shelf, &view) }
            { block("div", "summary", summary.into_iter().collect()) }
            { block("ul", "", rows.collect()) }
        </div>
    }
}

fn refilter(view: &UseStateHandle<View>, change: &dyn Fn(&mut Filter)) {
    let mut next = View::clone(view);
    next.filter.page = 0;
    change(&mut next.filter);
    view.set(next);
}

fn filters(shelf: Shelf, view: &UseStateHandle<View>) -> Html {
    let choose = |label, options: Vec<(String, Filter)>| {
        let chosen = options.iter().position(|(_, filter)| {
            Filter {
                page: view.filter.page,
                ..filter.clone()
            } == view.filter
        });
        let (names, filters): (_, Vec<_>) = options.into_iter().unzip();
        let view = view.clone();
        let on = move |index: usize| refilter(&view, &|filter| filter.clone_from(&filters[index]));
        select(label, names, chosen.unwrap_or_default(), on.into())
    };
    let now = || Filter {
        page: 0,
        ..view.filter.clone()
    };
    let origins = origins().map(|(name, origin)| (name, Filter { origin, ..now() }));
    let rules = [None]
        .into_iter()
        .chain(RuleSet::ALL.map(Some))
        .map(|rules| {
            let name = rules.map_or(text::any_rules().into(), speech::rules_name);
            (name, Filter { rules, ..now() })
        });
    let verdicts = [None]
        .into_iter()
        .chain(Verdict::ALL.map(Some))
        .map(|verdict| {
            let name = verdict.map_or(text::any_result().into(), |it| text::past_result(&it));
            (name, Filter { verdict, ..now() })
        });
    let oninput = {
        let view = view.clone();
        move |event: InputEvent| {
            let field: HtmlInputElement = event.target_unchecked_into();
            refilter(&view, &|filter| filter.name = field.value());
        }
    };
    html! {
        <div class="row filters">
            if shelf == Shelf::Archive {
                { choose(text::filter_origin(), origins.collect()) }
                { choose(text::rules(), rules.collect()) }
                { choose(text::filter_result(), verdicts.collect()) }
            }
            <input type="text" aria-label={text::filter_name()} placeholder={text::filter_name()} {oninput} />
        </div>
    }
}

fn origins() -> impl Iterator<Item = (String, Option<Origin>)> {
    let plain = [
        (text::any_origin(), None),
        (text::two_players(), Some(Origin::TwoPlayers)),
        (text::by_link(), Some(Origin::Kind(Kind::Link))),
        (text::practice(), Some(Origin::Kind(Kind::Practice))),
        (text::imported(), Some(Origin::Kind(Kind::Imported))),
        (text::vs_computer(), Some(Origin::Computer)),
    ];
    let levels = Level::ALL.map(|level| (speech::level_name(level), Some(Origin::Level(level))));
    let plain = plain
        .into_iter()
        .map(|(name, origin)| (name.to_owned(), origin));
    plain.chain(levels)
}

fn game(store: &Store, shelf: Shelf, row: &Row, view: &UseStateHandle<View>) -> Html {
    let (key, library) = (row.key, store.library.clone());
    let onclick = move |_| library.ask(&Request::Open(shelf, key), None, drop);
    html! {
        <li>
            <button type="button" class="button game" {onclick}>
                <img src={row.picture.clone()} alt="" />
                { words("b", "", row.title.clone() + " ") }
                { words("span", "note", row.details.clone()) }
            </button>
            if shelf == Shelf::Archive { { delete(store, row, view) } }
        </li>
    }
}

/// One press arms it, and a second deletes.
fn delete(store: &Store, row: &Row, view: &UseStateHandle<View>) -> Html {
    let key = row.key;
    let is_armed = view.doomed == Some(key);
    let (store, view) = (store.clone(), view.clone());
    let press = Callback::from(move |event: MouseEvent| {
        if event.detail() > 1 {
            // A double click is no change of mind.
            return;
        }
        let mut next = View {
            doomed: Some(key),
            ..View::clone(&view)
        };
        if is_armed {
            (next.doomed, next.deleted) = (None, Some(key));
            focus::move_to(".shelf");
            store.library.ask(&Request::Delete(key), None, drop);
        }
        let words = if is_armed {
            text::game_deleted()
        } else {
            text::press_again_to_delete()
        };
        store.send(Action::Say(words.to_owned()));
        view.set(next);
    });
    if is_armed {
        button(text::confirm_delete(), press)
            .class("button danger")
            .html()
    } else {
        button(text::delete(&row.title), press)
            .icon_only(icons::DELETE)
            .html()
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
