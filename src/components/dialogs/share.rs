use std::rc::Rc;

use gomoku_records::{Study, write_lib, write_link, write_moves, write_psq, write_sgf_study};
use gomoku_rules::{Color, NodeId};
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

type Writer = fn(&Study) -> Result<Vec<u8>, Alert>;

const PICTURE_NAME: &str = "gomoku.png";

#[component]
pub fn ShareSheet() -> Html {
    let store = use_store();
    let (text, note, image) = (store.text, use_state(String::new), use_node_ref());
    let blank = || Session::new(0, Kind::Counted, store.setup()).into();
    let session = store.activity.session().cloned().unwrap_or_else(blank);
    let count = store.view.shown.moves().len();
    let date = dates::iso(
        Some(session.played_at)
            .filter(|&it| it > 0)
            .unwrap_or_else(dates::now),
    );
    let line = Rc::new(as_study(&session, &date, text));
    let has_pass = line.record.game.before_passes() != line.record.game;
    let analysed = store.activity.analysis().map(|it| it.study.clone());
    // A link is slow to make of a large study. One that is a plain line needs none of its own.
    let whole = use_memo(analysed, |analysed| {
        let mut study = analysed.as_ref()?.study();
        // With no title, one line and its opening note would be read back as a game and its comment.
        if !study.tree.note(NodeId::ROOT).is_empty() {
            study.title.get_or_insert(text.study().into());
        }
        let is_more = !study.is_plain() || study.title.is_some();
        is_more.then(|| (write_link(&study), Rc::new(study)))
    });
    let (study_link, study) = (*whole).clone().unwrap_or((None, line.clone()));
    let view = if session.kind == Kind::Analysis {
        "&view=analysis"
    } else {
        ""
    };
    let extent = match (&*whole, &study_link) {
        (None, _) => store.view.is_earlier().then(|| text.share_part(&count)),
        (_, None) => Some(text.study_too_long().into()),
        _ => None,
    };
    let fragment =
        study_link.unwrap_or_else(|| session.link(session.node_at(count)).to_string() + view);
    let address = page::address_with(&fragment);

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
    let export = |extension, study: &Rc<Study>, write: Writer| {
        let name = format!("gomoku-{date}{extension}");
        let (study, tell, store) = (study.clone(), note.setter(), store.clone());
        let onclick = move |_| match write(&study) {
            Ok(contents) => {
                files::download_bytes(&name, &contents);
                tell.set(text.downloaded(&name));
            }
            Err(why) => store.send(Action::Alert(Some(why))),
        };
        html!(<Button label={text.download(&extension)} {onclick} />)
    };
    let mut scene = Scene {
        numbered: true,
        ..store.view.shown.clone().into()
    };
    scene.overlay.marks = store.view.overlay.marks.clone();
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <img ref={image} src={picture::url(&scene.view(), Frame::whole(true))} alt={text.share_picture(&text.move_count(&count))} />
            if let Some(extent) = extent { <p class="note">{ extent }</p> }
            <label class="field">{ text.link() }<input type="text" readonly=true value={address.clone()} {onfocus} /></label>
            <div class="row">
                <Button label={text.copy_link()} class="primary" onclick={copy_text(text.link_copied(), address)} />
                if sharing::has_share_sheet() {
                    <Button label={text.share_sheet()} onclick={move |_| sharing::open_share_sheet(text.site_name(), &sent)} />
                }
                // A move list cannot hold set-up stones or a pass.
                if let Some(moves) = write_moves(&line.record).ok().filter(|_| !has_pass) {
                    <Button label={text.copy_moves()} onclick={copy_text(text.moves_copied(), moves)} />
                }
                <Button label={text.copy_picture()} onclick={copy(text.picture_copied(), Box::new(move || sharing::copy_png(&copied_png.emit(())?)))} />
            </div>
            <div class="row">
                if !has_pass { { export(".psq", &line, |it| write_psq(&it.record).map(Vec::from).or(Err(Alert::NeedsSgf))) } }
                { export(".sgf", &study, |it| Ok(write_sgf_study(it).into())) }
                if store.activity.is_analysis() { { export(".lib", &study, |it| write_lib(it).or(Err(Alert::LibNeedsEmptyBoard))) } }
                <Button label={text.download(&".png")} onclick={save_picture} />
            </div>
            if whole.is_some() { <p class="note">{ text.share_study() }</p> }
            <p class="note live" aria-live="polite">{ &*note }</p>
        </>
    }
}

/// A game that was played here gets its date, and the computer its name.
fn as_study(session: &Session, date: &str, text: Text) -> Study {
    let mut record = session.record();
    if !matches!(session.kind, Kind::Imported | Kind::Analysis) {
        record.date = Some(date.to_owned());
    }
    let computer = session
        .setup
        .opponent()
        .map(|level| text.computer_name(&level.number()));
    match session.player_color().filter(|_| computer.is_some()) {
        Some(Color::Black) => record.white = computer,
        Some(Color::White) => record.black = computer,
        None => {}
    }
    let mut study = Study::from(record);
    study.tree = session.link(session.head).tree;
    study.title = session.header.title.clone();
    study
}
