use yew::prelude::*;

use super::widgets::words;
use crate::{effects::use_store, speech, store::Kind, text};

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
    let (game, setup) = (store.shown_game(), store.setup());
    let subject = match game.outcome() {
        _ if store.is_training() => store.exercise().map(|it| it.puzzle.game.position().turn()),
        Some(outcome) => outcome.winner(),
        None => Some(game.position().turn()),
    };
    let opponent = match store.session().kind {
        Kind::Analysis => text::analysis().to_owned(),
        Kind::Link => text::by_link().to_owned(),
        Kind::Imported => text::imported().to_owned(),
        Kind::Counted | Kind::Practice => speech::opponent(setup),
    };
    let terms = match store.exercise() {
        Some(exercise) => speech::puzzle_terms(exercise),
        None if store.is_training() => String::new(),
        None => text::side_by_side(&speech::rules_name(setup.rules), &opponent),
    };
    html! {
        <div class={classes!(class, "turn")} data-thinking={store.is_thinking().then_some("")}>
            { words("h2", "spoken", text::game()) }
            <span class="stone" data-stone={subject.map(|color| color.to_string())} />
            { words("p", "headline", speech::headline(&store)) }
            { words("p", "terms", terms) }
        </div>
    }
}
