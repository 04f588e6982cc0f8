use gomoku_records::{Record, write_moves, write_psq, write_sgf};
use gomoku_rules::Color;
use js_sys::Promise;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::widgets::Button,
    effects::use_store,
    picture::{self, Frame},
    platform::{dates, files, page, sharing},
    store::{Alert, Kind, Scene, Session, ui::Action},
    text::Text,
};

const PICTURE_NAME: &str = "gomoku.png";

#[component]
pub fn ShareSheet() -> Html {
    let store = use_store();
    let (text, note, image) = (store.text, use_state(String::new), use_node_ref());
    let blank = || Session::new(0, Kind::Counted, store.setup()).into();
    let session = store.activity.session().cloned().unwrap_or_else(blank);
    let count = store.view.shown.moves().len();
    let view = if session.kind == Kind::Analysis {
        "&view=analysis"
    } else {
        ""
    };
    let address = page::address_with(&(session.link(session.node_at(count)).to_string() + view));

    let copy = |done: &'static str, start: Box<dyn Fn() -> Option<Promise>>| {
        let tell = note.setter();
        move |_| {
            let tell = tell.clone();
            sharing::when_settled(start(), move |it| {
                tell.set(it.map_or(text.copy_failed(), |_| done).into());
            });
        }
    };
    let copy_text = |done, words: String| copy(done, Box::new(move || sharing::copy_text(&words)));
    let (drawn, tell, sent) = (image.clone(), note.setter(), address.clone());
    let png = Callback::from(move |()| sharing::png(&drawn.cast()?));
    let copied_png = png.clone();
    let save_picture = move |_| {
        let tell = tell.clone();
        sharing::when_settled(png.emit(()), move |png| {
            if png.is_some_and(|png| files::download(PICTURE_NAME, png.unchecked_ref()).is_ok()) {
                tell.set(text.downloaded(&PICTURE_NAME));
            }
        });
    };
    let date = dates::iso(
        Some(session.played_at)
            .filter(|&it| it > 0)
            .unwrap_or_else(dates::now),
    );
    let record = record(&session, &date, text);
    let export = |extension, contents: Option<String>| {
        let (name, tell, store) = (
            format!("gomoku-{date}{extension}"),
            note.setter(),
            store.clone(),
        );
        let onclick = move |_| match &contents {
            Some(contents) => {
                files::download_text(&name, contents);
                tell.set(text.downloaded(&name));
            }
            None => store.send(Action::Alert(Some(Alert::NeedsSgf))),
        };
        html!(<Button label={text.download(&extension)} {onclick} />)
    };
    let scene = Scene {
        numbered: true,
        ..store.view.shown.clone().into()
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <img ref={image} src={picture::url(&scene.view(), Frame::whole(true))} alt={text.share_picture(&text.move_count(&count))} />
            if store.view.is_earlier() { <p class="note">{ text.share_part(&count) }</p> }
            <label class="field">{ text.link() }<input type="text" readonly=true value={address.clone()} {onfocus} /></label>
            <div class="row">
                <Button label={text.copy_link()} class="primary" onclick={copy_text(text.link_copied(), address)} />
                if sharing::has_share_sheet() {
                    <Button label={text.share_sheet()} onclick={move |_| sharing::open_share_sheet(text.site_name(), &sent)} />
                }
                // A move list cannot hold set-up stones.
                if let Ok(moves) = write_moves(&record) {
                    <Button label={text.copy_moves()} onclick={copy_text(text.moves_copied(), moves)} />
                }
                <Button label={text.copy_picture()} onclick={copy(text.picture_copied(), Box::new(move || sharing::copy_png(&copied_png.emit(())?)))} />
            </div>
            <div class="row">
                { export(".psq", write_psq(&record).ok()) }
                { export(".sgf", Some(write_sgf(&record))) }
                <Button label={text.download(&".png")} onclick={save_picture} />
            </div>
            <p class="note live" aria-live="polite">{ &*note }</p>
        </>
    }
}

/// A game that was played here gets its date, and the computer its name.
fn record(session: &Session, date: &str, text: Text) -> Record {
    let mut record = session.record();
    if session.kind != Kind::Imported {
        record.date = Some(date.to_owned());
    }
    let computer = session
        .setup
        .opponent()
        .map(|level| text.computer_name(&level.number()));
    match session.player_color() {
        Some(Color::Black) => record.white = computer,
        Some(Color::White) => record.black = computer,
        None => {}
    }
    record
}
