//! The clipboard and the system's share sheet. Safari allows them only within a click, so each
//! call starts at once, and what is not ready yet goes in as a promise.

use gloo::utils::{document, window};
use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, Clipboard, ClipboardItem, HtmlCanvasElement, HtmlDocument,
    HtmlImageElement, ShareData,
};

use super::page;

pub fn copy_text(text: &str) -> Option<Promise> {
    Some(clipboard()?.write_text(text))
}

pub fn copy_png(png: &Promise) -> Option<Promise> {
    let clipboard = clipboard().filter(|_| page::has(&window(), "ClipboardItem"))?;
    let forms = Object::new();
    Reflect::set(&forms, &"image/png".into(), png).ok()?;
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(forms.unchecked_ref());
    Some(clipboard.write(&Array::of1(&item.ok()?.into())))
}

/// An image that has loaded, drawn at twice its own size, as a PNG file to come.
pub fn png(image: &HtmlImageElement) -> Option<Promise> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let (width, height) = (2 * image.natural_width(), 2 * image.natural_height());
    canvas.set_width(width);
    canvas.set_height(height);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.draw_image_with_html_image_element_and_dw_and_dh(
        image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )
    .ok()?;
    Some(Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve)))
}

pub fn has_share_sheet() -> bool {
    page::has(&window().navigator(), "share")
}

pub fn open_share_sheet(title: &str, address: &str) {
    let shared = ShareData::new();
    shared.set_title(title);
    shared.set_url(address);
    // Closing the sheet rejects the promise, which is no failure.
    let sharing = window().navigator().share_with_data(&shared);
    when_settled(Some(sharing), drop);
}

/// Calls `then` with what one of these calls gave, or with none if it could not start or failed.
pub fn when_settled(call: Option<Promise>, then: impl FnOnce(Option<JsValue>) + 'static) {
    spawn_local(async move {
        match call {
            Some(promise) => then(JsFuture::from(promise).await.ok()),
            None => then(None),
        }
    });
}

/// Copies what is selected, which works over plain HTTP too.
pub fn copy_selection() -> bool {
    document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy")
        == Ok(true)
}

/// There is none over plain HTTP.
fn clipboard() -> Option<Clipboard> {
    let navigator = window().navigator();
    page::has(&navigator, "clipboard").then(|| navigator.clipboard())
}
