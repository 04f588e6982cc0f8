use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{brushes::brushes, chance::ChanceBar, lines::best_lines, variations::Variations};
use crate::{
    components::{icons, move_list::step_buttons, widgets::Button},
    effects::Store,
    store::analysis::{Action, Analysing, Edit},
};

/// All that is about the position shown.
pub fn analysis_panel(store: &Store, analysing: &Analysing) -> Html {
    let class = scoped!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.25rem;
        outline: none;
        .steps { display: flex; justify-content: space-between; margin-block: -0.25rem; }
        .steps .button { flex: 1; }
        .panel { gap: 0.375rem; padding: 0.5rem 0.75rem; grid-template-columns: minmax(0, 1fr); }
        h3 { font: var(--detail); font-weight: 600; }
        .row > * { flex: auto; }
        textarea { min-height: 3.75rem; max-height: 14rem; field-sizing: content; }
        "#
    );
    let (text, study) = (store.text, analysing.study.clone());
    let write = store.on_some(|event: InputEvent| {
        let note = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Some(Action::Type(Edit::Note(note)))
    });
    html! {
        <section id="coach" {class} tabindex="-1" aria-label={text.analysis()}>
            <h2 class="spoken">{ text.analysis() }</h2>
            <ChanceBar {text} best={analysing.search.best.clone()} game={store.view.shown.clone()} />
            <div class="steps">
                <Button label={text.undo()} icon={icons::UNDO} icon_only=true enabled={analysing.can_undo()} onclick={store.on(Action::Undo)} />
                { step_buttons(store) }
                <Button label={text.redo()} icon={icons::REDO} icon_only=true enabled={analysing.can_redo()} onclick={store.on(Action::Redo)} />
            </div>
            <div class="panel">
                if let Some(brush) = analysing.brush { { brushes(store, brush) } } else { { best_lines(store, &analysing.search) } }
            </div>
            <Variations {text} study={study.clone()} shown={analysing.node} tip={analysing.tip} />
            <textarea aria-label={text.note_field()} placeholder={text.note_example()} rows="2"
                value={study.tree.note(analysing.node).to_owned()} oninput={write} />
        </section>
    }
}
