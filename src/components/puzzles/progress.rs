use yew::prelude::*;

use crate::{
    components::widgets::{Button, Terms},
    effects::use_store,
    platform::dates,
    store::{
        Pick,
        profile::day_of,
        puzzle::{Action, LESSONS},
    },
    text::Text,
};

/// How many of the latest ratings are plotted.
const PLOTTED: usize = 40;

/// The rating and the streak, and the ways to other puzzles and the lessons.
#[component]
pub fn ProgressPanel() -> Html {
    let store = use_store();
    let (text, progress) = (store.text, &store.profile.progress);
    let pairs = vec![
        (text.puzzle_rating(), progress.rating().to_string()),
        (
            text.daily_streak(),
            progress.streak(day_of(dates::now())).to_string(),
        ),
    ];
    let title = |id| match text.lesson_title(&id) {
        title if progress.has_finished(id) => text.lesson_done(&title),
        title => title,
    };
    html! {
        <section class={classes!("panel", "progress", style())} aria-label={text.your_progress()}>
            <h2>{ text.your_progress() }</h2>
            <Terms class="figures" {pairs} />
            { plot(&progress.ratings(), text) }
            <Button label={text.daily_puzzle()} onclick={store.on(Action::Open(Pick::Daily))} />
            if progress.own().is_empty() {
                <p class="note">{ text.no_own_puzzles() }</p>
            } else {
                <Button label={text.own_puzzles(&progress.own().len())} onclick={store.on(Action::Open(Pick::Own))} />
            }
            <h2>{ text.lessons() }</h2>
            <ol>for lesson in &LESSONS { <li><a href={lesson.address()}>{ title(lesson.id) }</a></li> }</ol>
        </section>
    }
}

fn plot(ratings: &[u16], text: Text) -> Html {
    let ratings = &ratings[ratings.len().saturating_sub(PLOTTED)..];
    let [first, .., last] = ratings else {
        return html!();
    };
    let low = *ratings.iter().min().unwrap_or(first);
    let high = *ratings.iter().max().unwrap_or(first);
    let points = (0..)
        .zip(ratings)
        .map(|(x, rating)| format!("{x},{} ", high - rating));
    html! {
        <svg
            role="img"
            aria-label={text.rating_plot(first, last, &low, &high)}
            viewBox={format!("0 0 {} {}", ratings.len() - 1, (high - low).max(1))}
            preserveAspectRatio="none"
        >
            <polyline points={points.collect::<String>()} />
        </svg>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        svg { width: 100%; height: 3rem; overflow: visible; }
        polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
        ol { padding-left: 1.75rem; font-size: 0.875rem; list-style: decimal; }
        a { display: inline-flex; align-items: center; width: 100%; min-height: var(--target); }
        @media (pointer: fine) { a { min-height: 1.875rem; } }
        "#
    )
}
