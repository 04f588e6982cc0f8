use web_sys::HtmlElement;
use yew::prelude::*;

use super::{icons, widgets::Button};
use crate::{
    effects::{Store, use_store},
    platform::page,
    store::{Command, Step},
};

/// The moves, and the buttons that step through them: a strip on a phone, a table on a desktop.
#[component]
pub fn MoveList() -> Html {
    let store = use_store();
    let (text, game, shown) = (store.text, &store.view.whole, store.view.step);
    let list = use_node_ref();
    use_effect_with((list.clone(), shown), |(list, _)| {
        let list = list.clone();
        // Measuring forces a layout, which the stone must not wait for.
        page::after_paint(move || {
            if let Some((list, item)) = list
                .cast::<HtmlElement>()
                .zip(page::find("li[aria-current]"))
            {
                list.set_scroll_top(item.offset_top() - list.client_height() / 3);
                list.set_scroll_left(item.offset_left() - list.client_width() / 2);
            }
        });
    });
    let onclick = store.on_some(|event: MouseEvent| {
        let number = page::closest(&event, "li")?.get_attribute("value")?;
        Some(Command::Step(Step::To(number.parse().ok()?)))
    });
    let colors = [game.start().turn(), !game.start().turn()]
        .into_iter()
        .cycle();
    // A pass has no number.
    let numbers = game.turns().into_iter().scan(0, |number, turn| {
        *number += usize::from(turn.point().is_some());
        Some((*number, turn.point()))
    });
    html! {
        <section class={classes!("moves", style())}>
            <h2 class="spoken">{ text.moves() }</h2>
            if game.moves().is_empty() {
                <p class="note">{ text.no_moves() }</p>
            } else {
                // Without keys Yew matches a list from its end, and each move would rewrite every item.
                <ol ref={list} tabindex="0" aria-label={text.moves()} {onclick}>
                    for (key, (color, (number, point))) in colors.zip(numbers).enumerate() {
                        <li {key} value={point.map(|_| number.to_string())} aria-current={point.filter(|_| number == shown).map(|_| "true")}>
                            <span class="stone" data-stone={color.to_string()} />
                            <span class="spoken">{ text.side(&color) + " " }</span>
                            { point.map_or(text.pass().into(), |it| it.to_string()) }
                        </li>
                    }
                </ol>
            }
            { step_buttons(&store) }
        </section>
    }
}

pub fn step_buttons(store: &Store) -> Html {
    let (text, has_earlier, has_later) = (store.text, store.view.step > 0, store.view.is_earlier());
    let steps = [
        (text.step_first(), "first", icons::FIRST, Step::First),
        (text.step_back(), "back", icons::BACK, Step::Back),
        (
            text.step_forward(),
            "forward",
            icons::FORWARD,
            Step::Forward,
        ),
        (text.step_last(), "end", icons::LAST, Step::Last),
    ];
    html! {
        for (label, class, icon, step) in steps {
            <Button {label} {class} {icon} icon_only=true onclick={store.on(Command::Step(step))}
                enabled={if matches!(step, Step::First | Step::Back) { has_earlier } else { has_later }} />
        }
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        --fade: linear-gradient(90deg, transparent, black 0.75rem calc(100% - 0.75rem), transparent);
        display: grid;
        grid-template: "back list forward" 44px / auto minmax(0, 1fr) auto;
        ol, .note { grid-area: list; }
        .note { place-self: center; }
        .back { grid-area: back; }
        .forward { grid-area: forward; }
        .first, .end { display: none; }
        ol { position: relative; display: flex; padding-inline: 0.5rem; overflow: auto hidden; scrollbar-width: none; }
        ol:not(:focus-visible) { mask-image: var(--fade); }
        li {
            position: relative;
            display: flex;
            flex: none;
            align-items: center;
            gap: 0.3125rem;
            padding: 0 0.5rem;
            border-block: 6px solid transparent;
            border-radius: 8px / 14px;
            font-size: 0.8125rem;
            font-weight: 600;
            cursor: pointer;
        }
        li::before { content: attr(value); color: var(--muted); font-size: 0.75rem; font-weight: 400; }
        li[aria-current] { background: var(--sunk) padding-box; }
        .stone { width: 0.6875rem; height: 0.6875rem; }
        @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
            grid-template: "list list list list" minmax(0, 1fr) "first back forward end" 44px / 1fr 1fr 1fr 1fr;
            --fade: none;
            border-block: 1px solid var(--line);
            ol { display: grid; grid-template-columns: repeat(4, 1fr); grid-auto-rows: 2.25rem; padding: 0; overflow: hidden auto; contain: size; scrollbar-width: thin; }
            li { padding: 0 0.25rem; border-width: 3px; font-size: 0.875rem; }
            li::before { min-width: 1.125rem; text-align: end; }
            .first, .end { display: flex; }
        }
        "#
    )
}
