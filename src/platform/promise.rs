//! Waits for a promise with no executor, which the page does not otherwise need.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};

use super::page;

/// Calls `then` with the value of `promise`, or with none if there is no promise or it fails.
pub fn settle(promise: Option<Promise>, then: Box<dyn Fn(Option<JsValue>)>) {
    let Some(promise) = promise else {
        return then(None);
    };
    let report = Closure::once_into_js(move |outcomes: Array| {
        let outcome = outcomes.get(0);
        let value = Reflect::get(&outcome, &"value".into()).ok();
        then(value.filter(|_| !page::has(&outcome, "reason")));
    });
    let settled = Promise::all_settled(&Array::of1(&promise));
    if let Ok(method) = Reflect::get(&settled, &"then".into()) {
        let _ = method.unchecked_ref::<Function>().call1(&settled, &report);
    }
}
