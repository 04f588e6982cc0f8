use gomoku_engine::Level;
use gomoku_rules::{Color, Point};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    level_group::level_group,
    widgets::{block, button, button_row, icons, words},
};
use crate::{
    effects::{Store, use_store},
    platform::page,
    speech,
    store::{Action, Coach, Dialog, Step},
    text,
};

/// The moves, and the ways to step through them and branch off.
#[component]
pub fn MoveList() -> Html {
    let store = use_store();
    let game = store.whole_game();
    let total = game.moves().len();
    let shown = store.step();

    let list = use_node_ref();
    use_effect_with((list.clone(), shown), |(list, _)| {
        let list = list.clone();
        // Measuring forces a layout, which the stone must not wait for.
        page::after_paint(move || {
            if let Some(list) = list.cast::<HtmlElement>() {
                let top = page::find("li[aria-current]").map_or(0, |item| item.offset_top());
                list.set_scroll_top(top - list.client_height() / 3);
            }
        });
    });
    let onclick = store.on_some(|event: MouseEvent| {
        let number = page::closest(&event, "li")?.get_attribute("value")?;
        Some(Action::View(Step::To(number.parse().ok()?)))
    });

    let step = |label, icon, step, is_enabled| {
        let step = button(label, store.on(Action::View(step)));
        step.icon_only(icon).enabled(is_enabled)
    };
    let redo = button(text::redo(), store.on(Action::Redo));
    let steps = [
        step(text::step_first(), icons::FIRST, Step::First, shown > 0),
        step(text::step_back(), icons::BACK, Step::Back, shown > 0),
        step(
            text::step_forward(),
            icons::FORWARD,
            Step::Forward,
            shown < total,
        ),
        step(text::step_last(), icons::LAST, Step::Last, shown < total),
        redo.icon_only(icons::REDO).enabled(store.can_redo()),
    ];
    let exchange = [
        (text::analyse(), Action::Coach(Coach::Analyse)),
        (text::share(), Action::Show(Some(Dialog::Share))),
        (text::import(), Action::Show(Some(Dialog::Import))),
    ];
    let exchange = exchange.map(|(label, action)| button(label, store.on(action)).quiet());
    let first = game.start().turn();
    let moves = (1..)
        .zip([first, !first].into_iter().cycle())
        .zip(game.moves());
    let moves = moves.map(|((number, color), &point)| {
        // Without keys Yew matches a list from its end, and each move would rewrite every item.
        html!(<Move key={number} {number} {color} {point} is_shown={number == shown} />)
    });

    let level = use_state_eq(|| store.setup().level);
    let can_branch =
        (!store.is_live() || store.tab.study.is_some()) && store.shown_game().outcome().is_none();
    html! {
        <section class={classes!("panel", style())}>
            <div class="title">{ words("h2", "", text::moves()) }{ button_row(exchange) }</div>
            if total > 0 {
                <ol ref={list} tabindex="0" aria-label={text::moves()} {onclick}>{ for moves }</ol>
            } else {
                { words("p", "note", text::no_moves()) }
            }
            if total > 0 || store.can_redo() { { button_row(steps) } }
            if can_branch { { branches(&store, &level) } }
        </section>
    }
}

fn branches(store: &Store, level: &UseStateHandle<Level>) -> Html {
    // Not a drop-down list: Orca announces one that appears, and cuts off what it was saying.
    let levels = level_group("branch-level", **level, |chosen| {
        let level = level.setter();
        Callback::from(move |_| level.set(chosen))
    });
    let summary = words(
        "summary",
        "",
        text::computer_level(&speech::level_name(**level)),
    );
    // Where the controls offer a hint, a game that is not over can be reviewed from here.
    let review = button(text::review(), store.on(Action::Coach(Coach::Review)));
    let another = button(text::try_another_line(), store.on(Action::Practise(None)));
    let parts = [
        html!(if !store.is_past() && !store.is_analysing() {
            { review.html() }
        }),
        html!(if !store.is_analysing() {
            { another.html() }
        }),
        button(text::play_on(), store.on(Action::Practise(Some(**level)))).html(),
        block("details", "", [summary, levels].into_iter().collect()),
    ];
    block("div", "row", parts.into_iter().collect())
}

#[derive(PartialEq, Properties)]
struct MoveProps {
    number: usize,
    color: Color,
    point: Point,
    is_shown: bool,
}

#[component]
fn Move(props: &MoveProps) -> Html {
    html! {
        <li value={props.number.to_string()} aria-current={props.is_shown.then_some("true")}>
            <span class="stone" data-stone={props.color.to_string()} />
            { words("span", "spoken", text::side(&props.color) + " ") }
            { props.point.to_string() }
        </li>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        .title { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; margin: -0.625rem -0.375rem -0.5rem 0; }
        .title .row { gap: 0; }
        .title .button { color: var(--accent); }
        ol {
            position: relative;
            display: grid;
            grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
            align-content: start;
            height: var(--moves-height, 6.5rem);
            overflow-y: auto;
            font-variant-numeric: tabular-nums;
        }
        li {
            position: relative;
            display: flex;
            align-items: center;
            gap: 0.375rem;
            min-height: 2rem;
            border-radius: 0.375rem;
            cursor: pointer;
        }
        li::before { content: attr(value); width: 2rem; color: var(--muted); font-size: 0.8125rem; text-align: end; }
        li[aria-current] { background: var(--accent-wash); font-weight: 650; }
        .stone { width: 0.875rem; height: 0.875rem; }
        .row > * { flex: auto; font-size: 0.875rem; }
        .row > details { flex-basis: 100%; margin: -0.375rem 0; }
        fieldset { margin-bottom: 0.375rem; }
        legend { position: absolute; opacity: 0; }
        .segments { display: grid; grid-template-columns: repeat(4, 1fr); }
        "#
    )
}
