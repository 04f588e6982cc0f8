use gomoku_coach::Puzzle;
use yew::prelude::*;

use super::rating::rating_panel;
use crate::{
    components::icons,
    effects::{Store, use_store},
    picture::{self, Frame},
    platform::dates,
    store::{
        Scene,
        profile::day_of,
        puzzle::{LESSONS, Theme, daily},
    },
};

/// The ways into the puzzles and the lessons, and how far the player has come.
#[component]
pub fn PuzzlesHome() -> Html {
    let store = use_store();
    let (text, progress, now) = (store.text, &store.profile.progress, dates::now());
    let due = progress.own_due(now).count();
    let own = match (due, progress.own().is_empty()) {
        (0, true) => html!(<p class="note">{ text.no_own_puzzles() }</p>),
        (0, false) => html!(<p class="note">{ text.own_puzzles_rest() }</p>),
        _ => html!(<a class="button" href="#puzzles/own">{ text.own_puzzles(&due) }</a>),
    };
    html! {
        <div class={classes!("page", style())}>
            <h2 tabindex="-1">{ text.link_puzzles() }</h2>
            { daily_card(&store, day_of(now, dates::zone())) }
            { rating_panel(progress, text, html! {
                <><a class="button" href="#puzzles/next">{ text.continue_puzzles() }</a>{ own }</>
            }) }
            { lessons(&store) }
            <h3>{ text.themes() }</h3>
            <ul class="themes">
                for theme in Theme::ALL { <li><a class="button" href={format!("#puzzles/theme-{theme}")}>{ text.theme_name(&theme) }</a></li> }
            </ul>
        </div>
    }
}

fn daily_card(store: &Store, today: u64) -> Html {
    let (text, progress) = (store.text, &store.profile.progress);
    let set = store.ui.puzzles.as_ref();
    let puzzle = set.and_then(|set| daily(set, today)?.parse::<Puzzle>().ok());
    let is_done = progress.has_finished_daily(today);
    let picture = |it: &Puzzle| {
        picture::url(
            &Scene::from(it.game.clone()).view(),
            Frame::fitting(&it.game),
        )
    };
    html! {
        <section class="panel daily" aria-label={text.daily_puzzle()}>
            if let Some(puzzle) = &puzzle { <img src={picture(puzzle)} alt="" /> } else { <span /> }
            <div>
                <p class="note">{ text.daily_puzzle() }</p>
                <h3>{ puzzle.map_or(text.reading().into(), |it| text.task_title(&it)) }</h3>
                <p class="note">{ text.daily_streak(&progress.streak(today)) }</p>
                <a class={classes!("button", if is_done { "done" } else { "primary" })} href="#puzzles/daily">
                    if is_done { { icons::icon(icons::CHECK) }{ text.solved() } } else { { text.solve() } }
                </a>
            </div>
        </section>
    }
}

/// The first that is unfinished is marked as the next.
fn lessons(store: &Store) -> Html {
    let (text, progress) = (store.text, &store.profile.progress);
    let is_done = |id| progress.has_finished(id);
    let next = LESSONS.iter().find(|it| !is_done(it.id));
    let done = LESSONS.iter().filter(|it| is_done(it.id)).count();
    html! {
        <>
            <div class="head"><h3>{ text.lessons() }</h3><p class="note">{ text.lessons_done(&done, &LESSONS.len()) }</p></div>
            <ol class="path">
                for (number, lesson) in (1..).zip(&LESSONS) {
                    <li class={is_done(lesson.id).then_some("done")}>
                        <a href={lesson.address()} aria-current={(next == Some(lesson)).then_some("step")}>
                            <b aria-hidden="true">if is_done(lesson.id) { { icons::icon(icons::CHECK) } } else { { number } }</b>
                            { text.lesson_title(&lesson.id) }
                            if is_done(lesson.id) { <span class="spoken">{ " ✓" }</span> }
                        </a>
                    </li>
                }
            </ol>
        </>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        gap: 0.75rem;
        h3 { font: var(--name); }
        .daily { grid-template-columns: minmax(0, min(40%, 10rem)) minmax(0, 1fr); align-items: center; gap: 1rem; padding: 1rem; }
        .daily > :first-child { width: 100%; aspect-ratio: 1; border-radius: var(--radius); background: var(--sunk); }
        .daily div { display: grid; gap: 0.25rem; }
        .daily .button { max-width: 14rem; margin-top: 0.25rem; }
        .button.done { color: var(--good); }
        .head { display: flex; align-items: baseline; justify-content: space-between; gap: 0.5rem; }
        .path { display: grid; grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr)); row-gap: 0.5rem; }
        .path li { background: linear-gradient(var(--line), var(--line)) 0 1.0625rem / 100% 2px no-repeat; }
        .path li:first-child { background-position: 100% 1.0625rem; background-size: 50% 2px; }
        .path li:last-child { background-size: 50% 2px; }
        .path a { display: grid; justify-items: center; gap: 0.25rem; padding-inline: 0.125rem; color: var(--muted); font: var(--detail); text-align: center; text-decoration: none; overflow-wrap: anywhere; }
        .path b { display: grid; place-items: center; width: 2.25rem; height: 2.25rem; border: 2px solid transparent; border-radius: 50%; background: var(--sunk); }
        .path .done b { background: var(--good); color: var(--surface); }
        .path [aria-current] { color: var(--ink); font-weight: 600; }
        .path [aria-current] b { border-color: var(--accent); background: var(--surface); }
        .themes { display: grid; grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr)); gap: 0.5rem; padding-bottom: 1rem; }
        .themes .button { width: 100%; height: 100%; min-height: 3.25rem; text-align: center; }
        "#
    )
}
