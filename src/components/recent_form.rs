use gomoku_engine::Level;
use yew::prelude::*;

use super::styles;
use crate::{
    store::profile::{Stats, Tally},
    text::Text,
};

/// A bar for each recent game, up for a win and down for a loss, longer at a higher level. Then
/// the record at each level.
pub fn recent_form(stats: &Stats, text: Text) -> Html {
    let results = text.listed(
        stats
            .form()
            .iter()
            .map(|(_, result)| text.form_result(result)),
    );
    let levels = Level::ALL.map(|level| (level.number(), stats.at_level(level)));
    html! {
        <div class={style()}>
            <div class="form" role="img" aria-label={text.form_summary(&results)}>
                for (level, result) in stats.form() { <i class={classes!(result.to_string(), styles::setting("level", level))} /> }
            </div>
            <ul>
                for (level, it) in levels.into_iter().filter(|it| it.1 != Tally::default()) {
                    <li><span>{ text.level_short(&level) + " " }</span><span>{ text.level_record(&it.wins, &it.losses, &it.draws) }</span></li>
                }
            </ul>
        </div>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        ul { padding-block: 0.5rem; }
        li { display: flex; justify-content: space-between; font-size: 0.8125rem; }
        .form {
            display: grid;
            grid-template-columns: repeat(20, 1fr);
            gap: 2px;
            height: 3rem;
            background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat;
        }
        i {
            position: relative;
            top: 50%;
            height: calc(0.5rem + var(--level) * 0.125rem);
            border-radius: 2px;
            background: var(--danger);
            forced-color-adjust: none;
        }
        .win { background: var(--good); translate: 0 -100%; }
        .draw { height: 4px; background: var(--muted); translate: 0 -50%; }
        "#
    )
}
