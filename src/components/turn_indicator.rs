use yew::prelude::*;

use crate::{
    effects::use_store,
    store::{Activity, Kind, puzzle::Exercise},
};

/// Whose turn it is, or the result, with the rules in force beside it.
#[component]
pub fn TurnIndicator() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        display: flex;
        align-items: center;
        gap: 0 0.5rem;
        min-height: var(--turn-height);
        .stone { flex: none; width: 1.25em; height: 1.25em; }
        .headline { flex: 1; font-weight: 650; white-space: nowrap; }
        .terms { color: var(--muted); font-size: 0.8125rem; line-height: 1.1; text-align: end; }
        &[data-thinking] .stone { animation: ponder 1.1s ease-in-out infinite; }
        "#
    );
    let (text, game, setup) = (store.text, &store.view.shown, store.setup());
    let opponent = match store.activity.session().map(|it| it.kind) {
        Some(Kind::Analysis) => text.analysis().into(),
        Some(Kind::Link) => text.by_link().into(),
        Some(Kind::Imported) => text.imported().into(),
        _ => text.opponent_name(setup),
    };
    let (subject, terms) = match &store.activity {
        Activity::Puzzle(it) => (
            it.exercise().map(Exercise::color),
            it.exercise().map(|it| text.puzzle_terms(it)),
        ),
        _ => (
            game.outcome()
                .map_or(Some(game.position().turn()), |it| it.winner()),
            Some(text.dotted([text.rules_name(&setup.rules), opponent])),
        ),
    };
    html! {
        <div class={classes!(class, "turn")} data-thinking={store.is_thinking().then_some("")}>
            <h2 class="spoken">{ text.game() }</h2>
            <span class="stone" data-stone={subject.map(|color| color.to_string())} />
            <p class="headline">{ text.headline(&store) }</p>
            <p class="terms">{ terms }</p>
        </div>
    }
}
