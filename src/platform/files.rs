//! Files coming in and going out.

use gloo::{timers::callback::Timeout, utils::document};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DragEvent, Event, File, HtmlElement, HtmlInputElement, Url};

/// Its type tells no browser to add `.txt` to the name that it is saved under.
pub fn from_bytes(bytes: &[u8]) -> Option<Blob> {
    let (options, parts) = (BlobPropertyBag::new(), Array::of1(&Uint8Array::from(bytes)));
    options.set_type("application/octet-stream");
    Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()
}

/// The name of a picked or dropped file, without its extension.
pub fn stem(file: &Blob) -> Option<String> {
    let name = file.dyn_ref::<File>()?.name();
    Some(name.rsplit_once('.').map_or(&*name, |it| it.0).to_owned()).filter(|it| !it.is_empty())
}

pub async fn part(file: &Blob, start: usize, length: usize) -> Option<Vec<u8>> {
    let part = file
        .slice_with_f64_and_f64(start as f64, (start + length) as f64)
        .ok()?;
    let buffer = JsFuture::from(part.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// The file just picked. The picker is emptied, so that it can pick the same one again.
pub fn picked(event: &Event) -> Option<Blob> {
    let picker: HtmlInputElement = event.target()?.unchecked_into();
    let file = picker.files()?.get(0);
    picker.set_value("");
    file.map(Into::into)
}

/// Whether a drag holds files. Which ones is known only when it is dropped.
pub fn is_dragged(event: &Event) -> bool {
    let dragged = event.unchecked_ref::<DragEvent>().data_transfer();
    dragged.is_some_and(|dragged| dragged.types().includes(&"Files".into(), 0))
}

pub fn dropped(event: &Event) -> Option<Blob> {
    let dropped = event.unchecked_ref::<DragEvent>().data_transfer()?;
    dropped.files()?.get(0).map(Into::into)
}

pub fn download(name: &str, file: &Blob) -> Result<(), JsValue> {
    /// Safari reads the address some time after the click.
    const KEPT_MS: u32 = 60_000;
    let address = Url::create_object_url_with_blob(file)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(KEPT_MS, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}

pub fn download_bytes(name: &str, bytes: &[u8]) {
    from_bytes(bytes).inspect(|file| _ = download(name, file));
}
