//! Starts a gloo worker that can be ended and can report its death. gloo alone offers neither.

use gloo::worker::{Spawnable, Worker, WorkerBridge};
use js_sys::{Object, Proxy, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsValue, closure::Closure};
use web_sys::WorkerOptions;

use super::network::release_url;

pub fn spawn<W>(
    program: &str,
    on_output: impl Fn(W::Output) + 'static,
) -> Result<(WorkerBridge<W>, web_sys::Worker), JsValue>
where
    W: Worker<Input: Serialize + DeserializeOwned, Output: Serialize + DeserializeOwned> + 'static,
{
    let (url, options) = (release_url("worker_loader.js"), WorkerOptions::new());
    options.set_name(program);
    let raw = web_sys::Worker::new_with_options(&url, &options)?;

    // gloo keeps the worker that it makes to itself, so have it make one that we already hold.
    let (global, name, made) = (js_sys::global(), "Worker".into(), JsValue::from(&raw));
    let (original, traps) = (Reflect::get(&global, &name)?, Object::new());
    let construct = Closure::<dyn Fn() -> JsValue>::new(move || made.clone());
    Reflect::set(&traps, &"construct".into(), construct.as_ref())?;
    Reflect::set(&global, &name, &Proxy::new(&original, &traps))?;
    let mut spawner = W::spawner();
    let bridge = spawner
        .with_loader(true)
        .as_module(false)
        .callback(on_output)
        .spawn(&url);
    Reflect::set(&global, &name, &original)?;
    Ok((bridge, raw))
}

/// Whether the browser has the WebAssembly vectors that the engine is built with.
pub fn has_simd() -> bool {
    /// A module whose one function returns `i8x16.splat(0)`.
    const PROBE: &[u8] = b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b";
    js_sys::WebAssembly::validate(&js_sys::Uint8Array::from(PROBE)).unwrap_or(false)
}
