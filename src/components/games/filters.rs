use gomoku_engine::Level;
use gomoku_rules::RuleSet;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::widgets::{Button, Select, named},
    store::{GameResult, Kind},
    text::Text,
    workers::archive::{Filter, List, Origin},
};

#[derive(PartialEq, Properties)]
pub struct FiltersProps {
    pub text: Text,
    pub list: List,
    pub filter: UseStateHandle<Filter>,
}

/// Chips for the usual questions, and the rest folded away. A file is searched by name alone.
#[component]
pub fn Filters(
    &FiltersProps {
        text,
        list,
        ref filter,
    }: &FiltersProps,
) -> Html {
    let class = scoped!(
        r#"
        .row { gap: 0 0.25rem; }
        .row .button { padding: 0 0.625rem; font-size: 0.875rem; border-block: 4px solid transparent; border-radius: 18px / 22px; background: var(--sunk) padding-box; font-weight: 500; }
        .row .button[aria-pressed=true] { border-color: transparent; background: var(--ink) padding-box; color: var(--paper); }
        .fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: 0.5rem; margin-bottom: 0.5rem; }
        "#
    );
    let oninput = refilter(filter, |it, event: InputEvent| {
        it.name = event.target_unchecked_into::<HtmlInputElement>().value();
    });
    let name = html!(<input type="text" aria-label={text.filter_name()} placeholder={text.filter_name()} value={filter.name.clone()} {oninput} />);
    if list == List::File {
        return name;
    }
    let chips = [
        (text.chip_all(), None, None),
        (text.chip_won(), None, Some(GameResult::Win)),
        (text.chip_lost(), None, Some(GameResult::Loss)),
        (text.chip_friends(), Some(Origin::Friends), None),
        (text.imported(), Some(Origin::Kind(Kind::Imported)), None),
        (
            text.chip_studies(),
            Some(Origin::Kind(Kind::Analysis)),
            None,
        ),
    ];
    let choose = refilter(filter, |it, chip| (it.origin, it.result) = chip);
    let rules = [None].into_iter().chain(RuleSet::ALL.map(Some));
    let rules = named(rules, |rules| {
        rules.map_or(text.any_rules().into(), |it| text.rules_name(&it))
    });
    html! {
        <div {class}>
            <div class="row">
                for (label, origin, result) in chips {
                    <Button {label} pressed={(filter.origin, filter.result) == (origin, result)} onclick={choose.reform(move |_| (origin, result))} />
                }
            </div>
            <details>
                <summary>{ text.more_filters() }</summary>
                <div class="fields">
                    <Select<Option<Origin>> label={text.filter_origin()} options={origins(text)} chosen={filter.origin}
                        onchange={refilter(filter, |it, origin| it.origin = origin)} />
                    <Select<Option<RuleSet>> label={text.rules()} options={rules} chosen={filter.rules}
                        onchange={refilter(filter, |it, rules| it.rules = rules)} />
                    <Select<Option<GameResult>> label={text.filter_result()} options={results(text)} chosen={filter.result}
                        onchange={refilter(filter, |it, result| it.result = result)} />
                    { name }
                </div>
            </details>
        </div>
    }
}

pub fn refilter<T: 'static>(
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
        (Some(Origin::Friends), text.chip_friends()),
        (Some(Origin::TwoPlayers), text.two_players()),
        (Some(Origin::Kind(Kind::Online)), text.online()),
        (Some(Origin::Kind(Kind::Link)), text.by_link()),
        (Some(Origin::Kind(Kind::Practice)), text.practice()),
        (Some(Origin::Kind(Kind::Imported)), text.imported()),
        (Some(Origin::Kind(Kind::Analysis)), text.chip_studies()),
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
