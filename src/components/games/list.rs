use yew::prelude::*;

use super::{
    card::GameCard,
    filters::{Filters, refilter},
};
use crate::{
    components::{icons, widgets::Button},
    effects::use_store,
    platform::focus,
    workers::archive::{Filter, List, Listing, PAGE, Request, Response},
};

#[derive(PartialEq, Properties)]
pub struct GameListProps {
    pub list: List,
    pub filter: UseStateHandle<Filter>,
    /// Shown instead when there is no game at all.
    #[prop_or_default]
    pub children: Html,
}

/// Games a page at a time, so that ten thousand cost no more than twenty.
#[component]
pub fn GameList(
    &GameListProps {
        list,
        ref filter,
        ref children,
    }: &GameListProps,
) -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        outline: none;
        ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5rem; }
        .pager { display: flex; align-items: center; justify-content: center; gap: 0.75rem; min-height: 3.25rem; }
        "#
    );
    let (text, listing) = (store.text, use_state(|| None::<(Listing, bool)>));
    // A dialog that closes may have added games.
    let causes = (
        store.ui.dialog,
        store.profile.games.clone(),
        store.ui.rereads,
    );
    let (asking, show) = (store.clone(), listing.setter());
    use_effect_with(((**filter).clone(), causes), move |(filter, _)| {
        let is_unfiltered = *filter == Filter::default();
        asking.clone().ask(
            Request::List(list, filter.clone()),
            move |response| match response {
                Some(Response::Listed(listed)) => show.set(Some((listed, is_unfiltered))),
                other => asking.take(other.as_ref()),
            },
        );
    });
    let (
        Listing {
            rows,
            page,
            matches,
        },
        is_unfiltered,
    ) = (*listing).clone().unwrap_or_default();
    if is_unfiltered && matches == 0 {
        return children.clone();
    }
    let summary = listing.as_ref().map(|_| match matches > PAGE {
        true => text.games_shown(&(page * PAGE + 1), &(page * PAGE + rows.len()), &matches),
        false => text.games_counted(&matches),
    });
    let turn = |label: &'static str, icon: &'static str, next: usize| {
        let onclick = refilter(filter, |it, page| it.page = page).reform(move |_| {
            focus::move_to(".games");
            next
        });
        html!(if matches > PAGE { <Button {label} {icon} icon_only=true enabled={next != page} {onclick} /> })
    };
    html! {
        <div class={classes!("games", class)} tabindex="-1">
            <Filters {text} {list} filter={filter.clone()} />
            <ul>for row in rows { <GameCard key={row.key} {list} row={row.clone()} /> }</ul>
            <div class="pager">
                { turn(text.previous_page(), icons::BACK, page.saturating_sub(1)) }
                <p class="note" aria-live="polite">{ summary }</p>
                { turn(text.next_page(), icons::FORWARD, (page + 1).min(matches.saturating_sub(1) / PAGE)) }
            </div>
        </div>
    }
}
