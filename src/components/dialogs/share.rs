use gomoku_rules::{Position, format_moves};
use js_sys::Promise;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::widgets::{button, button_row, live_note, words},
    effects::{address_of, use_store},
    library::{Format, Request, Response},
    picture::{self, Frame},
    platform::{files, promise, sharing},
    store::{Scene, Session},
    text,
};

const PICTURE_NAME: &str = "gomoku.png";

#[component]
pub fn ShareSheet() -> Html {
    let store = use_store();
    let note = use_state(String::new);
    let (shown, whole) = (store.shown_game(), store.whole_game());
    let address = address_of(&store, &shown);
    let image = use_node_ref();

    let tell = note.setter();
    let copy = |label, done: &'static str, start: Box<dyn Fn() -> Option<Promise>>| {
        let tell = tell.clone();
        let copy = move |_| {
            let tell = tell.clone();
            let report = move |copied: Option<_>| {
                tell.set(copied.map_or(text::copy_failed(), |_| done).to_owned());
            };
            promise::settle(start(), Box::new(report));
        };
        button(label, copy.into())
    };
    let copy_text =
        |label, done, text: String| copy(label, done, Box::new(move || sharing::copy_text(&text)));
    let png = {
        let image = image.clone();
        move || sharing::png(&image.cast()?)
    };
    let mut copies =
        vec![copy_text(text::copy_link(), text::link_copied(), address.clone()).primary()];
    if sharing::has_share_sheet() {
        let address = address.clone();
        let send = move |_| sharing::open_share_sheet(text::site_name(), &address);
        copies.push(button(text::share_sheet(), send.into()));
    }
    // A move list cannot hold set-up stones.
    if *whole.start() == Position::new(whole.start().rules()) {
        copies.push(copy_text(
            text::copy_moves(),
            text::moves_copied(),
            format_moves(whole.moves()),
        ));
    }
    let picture = png.clone();
    let picture = Box::new(move || sharing::copy_png(&picture()?));
    copies.push(copy(text::copy_picture(), text::picture_copied(), picture));

    let session = match store.is_setting_up() {
        true => Session::new(0, store.setup()).into(),
        false => store.session().clone(),
    };
    let export = |extension: &str, format| {
        let (library, session, tell) = (store.library.clone(), session.clone(), tell.clone());
        let export = move |_| {
            let tell = tell.clone();
            library.ask(
                &Request::Export(session.clone(), format),
                None,
                move |response| {
                    if let Response::File(_, words) = response {
                        tell.set(words);
                    }
                },
            );
        };
        button(text::download(&extension), export.into())
    };
    let save_picture = {
        let tell = tell.clone();
        move |_| {
            let tell = tell.clone();
            let save = move |png: Option<wasm_bindgen::JsValue>| {
                if png.is_some_and(|png| files::download(PICTURE_NAME, png.unchecked_ref()).is_ok())
                {
                    tell.set(text::downloaded(&PICTURE_NAME));
                }
            };
            promise::settle(png(), Box::new(save));
        }
    };
    let downloads = [
        export(".psq", Format::Psq),
        export(".sgf", Format::Sgf),
        button(text::download(&".png"), save_picture.into()),
    ];

    let count = shown.moves().len();
    let view = Scene {
        numbered: true,
        ..shown.into()
    }
    .view();
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <img
                ref={image}
                src={picture::url(&view, Frame::whole(true))}
                alt={text::share_picture(&text::move_count(&count))}
            />
            if store.viewing.is_some() { { words("p", "note", text::share_part(&count)) } }
            <label class="field">
                { text::link() }
                <input type="text" readonly=true value={address} {onfocus} />
            </label>
            { button_row(copies) }
            { button_row(downloads) }
            { live_note(&note) }
        </>
    }
}
