use std::{cell::Cell, rc::Rc};

use gomoku_records::{MAX_BYTES, ReadError, link::Link};
use gomoku_rules::RuleSet;
use web_sys::{Blob, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    components::{
        games::GameList,
        widgets::{Button, Radios, named},
    },
    effects::{Store, open_fragment, use_store},
    platform::{files, focus},
    store::{
        Alert, profile,
        ui::{Action, Dialog},
    },
    workers::archive::{List, Request, Response},
};

#[derive(PartialEq, Properties)]
pub struct ImportProps {
    /// The file last dropped on the page.
    pub dropped: Option<Blob>,
}

#[derive(Default)]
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
    let (text, reading) = (store.text, use_state(Reading::default));
    // The player's own choice, which the rules of an opened game never move.
    let rules = use_state(|| store.profile.prefs.choices.rules);
    // Each reading has a flag of its own, which Cancel raises.
    let latest_stop = use_mut_ref(Rc::<Cell<bool>>::default);
    let (stopping, stop, show) = (store.clone(), latest_stop.clone(), reading.setter());
    let cancel = move |_| {
        stop.borrow().set(true);
        stopping.stop_reading();
        focus::move_to("dialog [type=file]");
        show.set(Reading {
            note: text.reading_stopped().into(),
            ..Reading::default()
        });
    };
    let (asking, show) = (store.clone(), reading.setter());
    let ask = Callback::from(move |(request, file): (_, Option<Blob>)| {
        let (store, show, has_list) = (
            asking.clone(),
            show.clone(),
            matches!(request, Request::KeepFile),
        );
        store.send(Action::Alert(None));
        show.set(after(&store, Some(Response::Progress(0, 1)), has_list));
        let is_stopped = Rc::new(Cell::new(false));
        latest_stop.replace(is_stopped.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let sent = send_file(&store, file, &is_stopped).await;
            let hearing = store.clone();
            let hear = move |response| show.set(after(&hearing, response, has_list));
            match sent {
                _ if is_stopped.get() => {}
                Ok(()) => store.ask(request, hear),
                Err(alert) => hear(Some(Response::Refused(alert))),
            }
        });
    });
    let assumed = *rules;
    let read = ask.filter_reform(move |file: Option<Blob>| {
        Some((Request::Read(assumed, files::stem(file.as_ref()?)), file))
    });
    let [reading_dropped, reading_typed] = [read.clone(), read.clone()];
    use_effect_with(props.dropped.clone(), move |it| {
        _ = reading_dropped.emit(it.clone());
    });
    use_effect_with(reading.has_list, |_| focus::move_to("dialog .games"));

    let (field, filter) = (use_node_ref(), use_state(Default::default));
    let (typed, opening, choose) = (field.clone(), store.clone(), rules.setter());
    let open = move |_| {
        let typed = typed
            .cast()
            .map(|it: HtmlTextAreaElement| it.value())
            .unwrap_or_default();
        let fragment = typed
            .trim()
            .split_once('#')
            .map_or("", |(_, fragment)| fragment);
        // One of our own links is followed, so that it meets the game that it belongs to.
        match Link::parse(fragment)
            .filter(|_| fragment.contains("rules=") && typed.trim().lines().count() == 1)
        {
            Some(Ok(_)) => {
                opening.send(Action::Show(None));
                open_fragment(&opening, fragment);
            }
            _ => _ = reading_typed.emit(files::from_bytes(typed.as_bytes())),
        }
    };
    // A list takes the place of the form, so that a phone shows it without scrolling.
    let is_import = store.ui.dialog == Some(Dialog::Import);
    let shows_form = is_import && !reading.has_list;
    html! {
        <>
            if shows_form {
                <label class="field">
                    { text.import_field() }
                    <textarea ref={field} rows="3" spellcheck="false" placeholder={text.import_example()} />
                </label>
                <Radios<RuleSet> name="assumed" label={text.assumed_rules()} options={named(RuleSet::ALL, |it| text.rules_name(it))}
                    chosen={assumed} onchange={move |rules| choose.set(rules)} />
            }
            if !reading.has_list { <p class="note">{ if is_import { text.import_note() } else { text.restore_note() } }</p> }
            <div class="row">
                if shows_form { <Button label={text.open()} class="primary" onclick={open} /> }
                if reading.has_list { <Button label={text.add_all()} onclick={ask.reform(|_| (Request::KeepFile, None))} /> }
                <label class="button picker">
                    { text.choose_file() }
                    <input type="file" onchange={move |event| _ = read.emit(files::picked(&event))} />
                </label>
            </div>
            if let Some((done, total)) = reading.progress {
                <progress aria-label={text.reading()} max={total.to_string()} value={done.to_string()} />
                <Button label={text.cancel()} onclick={cancel} />
            }
            <p class="note live" aria-live="polite">{ &reading.note }</p>
            if reading.has_list { <GameList list={List::File} {filter} /> }
        </>
    }
}

async fn send_file(
    store: &Store,
    file: Option<Blob>,
    is_stopped: &Cell<bool>,
) -> Result<(), Alert> {
    const PART: usize = 1 << 20;
    let Some(file) = file else { return Ok(()) };
    if file.size() > MAX_BYTES as f64 {
        return Err(Alert::BadRecord(ReadError::TooLarge));
    }
    for start in (0..=file.size() as usize).step_by(PART) {
        let part = files::part(&file, start, PART)
            .await
            .ok_or(Alert::UnreadableFile)?;
        if is_stopped.get() {
            break;
        }
        store.ask(Request::Part(start, part), drop);
    }
    Ok(())
}

fn after(store: &Store, response: Option<Response>, has_list: bool) -> Reading {
    let (text, mut reading) = (
        store.text,
        Reading {
            has_list,
            ..Reading::default()
        },
    );
    match response {
        Some(Response::Progress(done, total)) => {
            (reading.progress, reading.note) = (Some((done, total)), text.reading().into());
        }
        Some(Response::Several) => reading.has_list = true,
        Some(Response::Added {
            added,
            cut,
            unreadable,
            unstored,
            rest,
        }) => {
            let mut note = Some(text.games_added(&added))
                .filter(|_| added > 0 || unstored == 0)
                .unwrap_or_default();
            if let Some(Ok(records)) = rest.map(|rest| rest.open()) {
                store.send(profile::Action::Restore(records.into()));
                note = text.backup_restored(&note);
            }
            if cut > 0 {
                note = text.games_cut(&cut, &note);
            }
            if unreadable > 0 {
                note = text.games_left_out(&unreadable, &note);
            }
            reading.note = if unstored > 0 {
                text.games_not_stored(&note, &unstored)
            } else {
                note
            };
        }
        other => store.take(other.as_ref()),
    }
    reading
}
