use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    icons,
    widgets::{Button, Levels},
};
use crate::{
    effects::use_store,
    platform::page,
    store::{
        self, Activity, Command, Kind, Step, play, study,
        ui::{Action, Dialog},
    },
};

/// The moves, and the ways to step through them and branch off.
#[component]
pub fn MoveList() -> Html {
    let store = use_store();
    let (text, game, shown) = (store.text, &store.view.whole, store.view.step);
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
        Some(Command::Step(Step::To(number.parse().ok()?)))
    });
    let can_redo = store
        .activity
        .session()
        .is_some_and(|it| !it.tree.children(it.head).is_empty());
    let steps = [
        (
            text.step_first(),
            icons::FIRST,
            Command::Step(Step::First),
            shown > 0,
        ),
        (
            text.step_back(),
            icons::BACK,
            Command::Step(Step::Back),
            shown > 0,
        ),
        (
            text.step_forward(),
            icons::FORWARD,
            Command::Step(Step::Forward),
            store.view.is_earlier(),
        ),
        (
            text.step_last(),
            icons::LAST,
            Command::Step(Step::Last),
            store.view.is_earlier(),
        ),
        (text.redo(), icons::REDO, Command::Redo, can_redo),
    ];
    let colors = [game.start().turn(), !game.start().turn()]
        .into_iter()
        .cycle();
    html! {
        <section class={classes!("panel", style())}>
            <div class="title">
                <h2>{ text.moves() }</h2>
                <div class="row">
                    <Button label={text.analyse()} class="quiet" onclick={store.on(Command::Analyse)} />
                    <Button label={text.share()} class="quiet" onclick={store.on(Action::Show(Some(Dialog::Share)))} />
                    <Button label={text.import()} class="quiet" onclick={store.on(Action::Show(Some(Dialog::Import)))} />
                </div>
            </div>
            if game.moves().is_empty() {
                <p class="note">{ text.no_moves() }</p>
            } else {
                // Without keys Yew matches a list from its end, and each move would rewrite every item.
                <ol ref={list} tabindex="0" aria-label={text.moves()} {onclick}>
                    for ((number, color), point) in (1..).zip(colors).zip(game.moves()) {
                        <li key={number} value={number.to_string()} aria-current={(number == shown).then_some("true")}>
                            <span class="stone" data-stone={color.to_string()} />
                            <span class="spoken">{ text.side(&color) + " " }</span>
                            { point.to_string() }
                        </li>
                    }
                </ol>
            }
            if !game.moves().is_empty() || can_redo {
                <div class="row">
                    for (label, icon, command, enabled) in steps {
                        <Button {label} {icon} icon_only=true {enabled} onclick={store.on(command)} />
                    }
                </div>
            }
            <Branches />
        </section>
    }
}

/// The ways to go on from the position shown, unless that is simply to play.
#[component]
fn Branches() -> Html {
    let store = use_store();
    let (text, level) = (store.text, use_state_eq(|| store.setup().level));
    let (practise, is_played): (fn(_) -> store::Action, _) = match &store.activity {
        _ if store.view.shown.outcome().is_some() => return html!(),
        Activity::Study(_) => (|level| study::Action::Practise(level).into(), false),
        Activity::Play(it)
            if it.allows_help() && (!it.is_live() || it.session.kind != Kind::Counted) =>
        {
            (
                |level| play::Action::Practise(level).into(),
                it.session.ending().is_none(),
            )
        }
        _ => return html!(),
    };
    let choose = level.setter();
    html! {
        <div class="row">
            // Where the controls offer a hint, a game that is not over can be reviewed from here.
            if is_played { <Button label={text.review()} onclick={store.on(Command::Review)} /> }
            if store.activity.session().is_some_and(|it| it.kind != Kind::Analysis) {
                <Button label={text.try_another_line()} onclick={store.on(practise(None))} />
            }
            <Button label={text.play_on()} onclick={store.on(practise(Some(*level)))} />
            // Not a drop-down list: Orca announces one that appears, and cuts off what it was saying.
            <details>
                <summary>{ text.computer_level(&text.level_name(*level)) }</summary>
                <Levels {text} chosen={*level} onchange={move |level| choose.set(level)} />
            </details>
        </div>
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
