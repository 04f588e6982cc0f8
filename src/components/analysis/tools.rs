use gomoku_records::MAX_NAME_CHARS;
use gomoku_rules::{Color, NodeId};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::reached::GamesWithPosition;
use crate::{
    components::widgets::{Button, Checkbox},
    effects::Store,
    store::{
        Session, Spot, Symbol,
        analysis::{Action, Analysing, Brush, Edit},
        profile::{self, Settings},
    },
};

/// What is about the study as a whole, or wanted now and then.
pub fn study_tools(store: &Store, analysing: &Analysing) -> Html {
    let class = scoped!(
        r#"
        display: grid;
        grid-area: controls;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.5rem;
        padding-block: 0.25rem 0.5rem;
        .tools { display: grid; grid-template-columns: 1fr 1fr; gap: 0.375rem; }
        .tools .button { padding: 0 0.375rem; font-size: 0.875rem; }
        .note { overflow-wrap: anywhere; }
        .panel { grid-template-columns: minmax(0, 1fr); }
        "#
    );
    let (text, study, settings) = (store.text, &analysing.study, store.settings());
    let (tree, header) = (&study.tree, &study.header);
    let edit = |edit| store.on(Action::Edit(edit));
    let brush = |brush| store.on_then_focus(Action::Brush(Some(brush)), Spot::Coach);
    let tools = [
        (
            text.make_main_line(),
            edit(Edit::Promote),
            !tree.path(study.head).contains(&analysing.node),
        ),
        (
            text.delete_branch(),
            edit(Edit::Delete),
            analysing.node != NodeId::ROOT,
        ),
        (
            text.mark_points(),
            brush(Brush::Symbol(Symbol::Circle)),
            true,
        ),
        (
            text.set_up_stones(),
            brush(Brush::Stone(Color::Black)),
            true,
        ),
        (text.rotate(), edit(Edit::Rotate), true),
        (text.mirror(), edit(Edit::Mirror), true),
        (text.clear_board(), edit(Edit::Clear), true),
        (text.done(), store.on(Action::Close), true),
    ];
    let numbered = profile::Action::Configure(Settings {
        move_numbers: !settings.move_numbers,
        ..settings
    });
    let entitle = store.on_some(|event: InputEvent| {
        let title = event.target_unchecked_into::<HtmlInputElement>().value();
        Some(Action::Type(Edit::Title(title)))
    });
    let saved = (study.id != Session::UNSAVED).then(|| text.saves_itself().into());
    let about = [
        text.players_of(header),
        header.date.clone(),
        header.comment.clone(),
        saved,
    ];
    html! {
        <div {class}>
            <h2 class="spoken">{ text.study_tools() }</h2>
            <div class="tools">
                for (label, onclick, enabled) in tools { <Button {label} {onclick} {enabled} /> }
            </div>
            <div class="panel">
                <label class="field">
                    { text.title_field() }
                    <input type="text" placeholder={text.title_example()} maxlength={MAX_NAME_CHARS.to_string()}
                        value={header.title.clone().unwrap_or_default()} oninput={entitle} />
                </label>
                <p class="note">{ text.dotted(about.into_iter().flatten()) }</p>
                <Checkbox label={text.setting_numbers()} checked={settings.move_numbers} onchange={store.on(numbered)} />
            </div>
            <GamesWithPosition />
        </div>
    }
}
