use yew::prelude::*;

use crate::{components::widgets::Terms, store::profile::Progress, text::Text};

/// How many of the latest ratings are plotted.
const PLOTTED: usize = 40;

/// The rating and its graph, above the `ways` to go on.
pub fn rating_panel(progress: &Progress, text: Text, ways: Html) -> Html {
    let class = scoped!(
        r#"
        .standing { display: flex; align-items: center; gap: 1.25rem; }
        .figures { flex: none; grid-template-columns: auto; }
        svg { flex: 1; min-width: 0; height: 2.75rem; overflow: visible; }
        polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
        "#
    );
    let pairs = vec![(text.puzzle_rating(), progress.rating().to_string())];
    html! {
        <section class={classes!("panel", class)} aria-label={text.your_progress()}>
            <div class="standing"><Terms class="figures" {pairs} />{ plot(&progress.ratings(), text) }</div>
            { ways }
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
