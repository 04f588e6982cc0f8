//! Messages between the page and a worker that can carry a file, which gloo's cannot. A file
//! travels as a handle, so the page never holds its bytes.

use js_sys::Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, MessageEvent};

use super::json;

pub fn wrap(message: &impl Serialize, file: Option<Blob>) -> JsValue {
    Array::of2(&json::write(message), &file.into()).into()
}

pub fn unwrap<T: DeserializeOwned>(event: &Event) -> (Option<T>, Option<Blob>) {
    let parcel: Array = event
        .unchecked_ref::<MessageEvent>()
        .data()
        .unchecked_into();
    let text = parcel.get(0).as_string().unwrap_or_default();
    (json::read(&text), parcel.get(1).dyn_into().ok())
}
