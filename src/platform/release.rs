//! The files of this release that are loaded when they are needed.

use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Response, WorkerGlobalScope};

use super::{page, promise::settle};

pub fn url(file: &str) -> String {
    format!("{}/{file}", page::root_attribute("data-release"))
}

/// Calls `then` with the file's text, or with none if it cannot be had.
pub fn fetch_text(file: &str, then: Rc<dyn Fn(Option<String>)>) {
    let read = move |response: Option<wasm_bindgen::JsValue>| {
        let response = response.map(JsCast::unchecked_into::<Response>);
        let text = response
            .filter(Response::ok)
            .and_then(|response| response.text().ok());
        let then = then.clone();
        settle(
            text,
            Box::new(move |text| then(text.and_then(|text| text.as_string()))),
        );
    };
    settle(Some(window().fetch_with_str(&url(file))), Box::new(read));
}

pub async fn bytes_beside_worker(file: &str) -> Option<Vec<u8>> {
    let fetching = js_sys::global()
        .unchecked_into::<WorkerGlobalScope>()
        .fetch_with_str(file);
    let response: Response = JsFuture::from(fetching).await.ok()?.unchecked_into();
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}
