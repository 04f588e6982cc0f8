use yew::prelude::*;

use crate::{
    components::widgets::{block, button, link, terms, words},
    effects::Store,
    platform::dates,
    store::{Action, LESSONS, Pick, Train, day_of},
    text,
};

/// How many of the latest ratings are plotted.
const PLOTTED: usize = 40;

/// The rating and the streak, and the ways to other puzzles and the lessons.
pub fn panel(store: &Store) -> Html {
    let progress = &store.shared.progress;
    let ratings = progress.ratings();
    let figures = [
        (
            text::puzzle_rating(),
            usize::from(ratings[ratings.len() - 1]),
        ),
        (text::daily_streak(), progress.streak(day_of(dates::now()))),
    ];
    let figures = figures.map(|(term, count)| (term.into(), count.to_string().into()));
    let open = |label, pick| button(label, store.on(Action::Train(Train::Open(pick)))).html();
    let own = match progress.own().len() {
        0 => words("p", "note", text::no_own_puzzles()),
        count => open(text::own_puzzles(&count), Pick::Own),
    };
    let lessons = LESSONS.iter().map(|lesson| {
        let title = text::lesson_title(&lesson.id);
        let title = if progress.has_finished(lesson.id) {
            text::lesson_done(&title)
        } else {
            title
        };
        block("li", "", link(lesson.address(), title))
    });
    let parts = [
        words("h2", "", text::your_progress()),
        terms("figures", figures.into()),
        plot(&ratings),
        open(text::daily_puzzle().to_owned(), Pick::Daily),
        own,
        words("h2", "", text::lessons()),
        block("ol", "", lessons.collect()),
    ];
    html!(<section class={classes!("panel", "stats", style())} aria-label={text::your_progress()}>{ for parts }</section>)
}

fn plot(ratings: &[u16]) -> Html {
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
            aria-label={text::rating_plot(first, last, &low, &high)}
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
