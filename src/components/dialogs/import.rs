use gomoku_rules::RuleSet;
use web_sys::{Blob, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    components::{
        shelf::ShelfList,
        widgets::{Choice, button, live_note, radio_group, words},
    },
    effects::use_store,
    library::{Request, Response, Shelf},
    platform::{files, focus},
    speech,
    store::{Action, Dialog},
    text,
};

#[derive(PartialEq, Properties)]
pub struct ImportProps {
    /// The file last dropped on the page.
    pub dropped: Option<Blob>,
}

#[derive(Clone, Default)]
struct Reading {
    /// So many games done, of so many.
    progress: Option<(usize, usize)>,
    note: String,
    has_list: bool,
}

/// Opens records and restores backups, telling them apart by content.
#[component]
pub fn ImportSheet(props: &ImportProps) -> Html {
    let store = use_store();
    let reading = use_state(Reading::default);
    let rules = use_state(|| store.setup().rules);
    let ask = {
        let (store, reading) = (store.clone(), reading.setter());
        move |request, file| {
            let (has_list, reading) = (matches!(request, Request::KeepFile), reading.clone());
            store.send(Action::Alert(None));
            reading.set(after(Response::Progress(0, 1), has_list));
            store.library.ask(&request, file, move |response| {
                reading.set(after(response, has_list));
            });
        }
    };
    let read = {
        let (ask, rules) = (ask.clone(), *rules);
        Callback::from(move |file: Option<Blob>| {
            if file.is_some() {
                ask(Request::Read(rules), file);
            }
        })
    };
    use_effect_with(props.dropped.clone(), {
        let read = read.clone();
        move |dropped| read.emit(dropped.clone())
    });

    let field = use_node_ref();
    let open = read.reform({
        let field = field.clone();
        move |_| files::from_text(&field.cast::<HtmlTextAreaElement>()?.value())
    });
    let choices = RuleSet::ALL.map(|choice| {
        let chosen = rules.setter();
        let choose = Callback::from(move |_| chosen.set(choice));
        Choice::new(speech::rules_name(choice), choice == *rules, choose)
    });
    let keep_all = Callback::from(move |_| ask(Request::KeepFile, None));
    // A list takes the place of the form, so that a phone shows it without scrolling.
    let is_import = store.dialog == Some(Dialog::Import);
    let shows_form = is_import && !reading.has_list;
    use_effect_with(reading.has_list, |_| focus::move_to("dialog .shelf"));
    html! {
        <>
            if shows_form {
                <label class="field">
                    { text::import_field() }
                    <textarea ref={field} rows="3" spellcheck="false" placeholder={text::import_example()} />
                </label>
                { radio_group("assumed", text::assumed_rules(), choices.into()) }
            }
            if !reading.has_list {
                { words("p", "note", if is_import { text::import_note() } else { text::restore_note() }) }
            }
            <div class="row">
                if shows_form { { button(text::open(), open).primary().html() } }
                if reading.has_list { { button(text::add_all(), keep_all).html() } }
                <label class="button picker">
                    { text::choose_file() }
                    <input type="file" onchange={read.reform(|event| files::picked(&event))} />
                </label>
            </div>
            if let Some((done, total)) = reading.progress {
                <progress aria-label={text::reading()} max={total.to_string()} value={done.to_string()} />
            }
            { live_note(&reading.note) }
            if reading.has_list { <ShelfList shelf={Shelf::File} /> }
        </>
    }
}

fn after(response: Response, has_list: bool) -> Reading {
    let mut reading = Reading {
        has_list,
        ..Reading::default()
    };
    match response {
        Response::Progress(done, total) => {
            reading.progress = Some((done, total));
            reading.note = text::reading().to_owned();
        }
        Response::Several => reading.has_list = true,
        Response::Done(note) | Response::Restored(.., note) => reading.note = note,
        _ => {}
    }
    reading
}
