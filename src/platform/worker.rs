//! A gloo worker that reports its own death, and dies when dropped. gloo alone does neither.

use gloo::{
    events::EventListener,
    worker::{Spawnable, Worker, WorkerBridge},
};
use js_sys::{Object, Proxy, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsValue, closure::Closure};

use super::json::Json;

/// The script that starts each worker of this release.
pub fn loader_url() -> String {
    super::release::url("worker_loader.js")
}

pub struct Supervised<W: Worker> {
    bridge: WorkerBridge<W>,
    raw: web_sys::Worker,
    _on_error: EventListener,
}

impl<W> Supervised<W>
where
    W: Worker + 'static,
    W::Input: Serialize + DeserializeOwned,
    W::Output: Serialize + DeserializeOwned,
{
    /// `on_error` runs if the worker fails to load, or panics.
    pub fn spawn(
        on_output: impl Fn(W::Output) + 'static,
        on_error: impl Fn() + 'static,
    ) -> Result<Self, JsValue> {
        let url = &loader_url();
        let raw = web_sys::Worker::new(url)?;
        let bridge = while_new_worker_gives(&raw, || {
            let mut spawner = W::spawner().encoding::<Json>();
            let spawner = spawner.with_loader(true).as_module(false);
            spawner.callback(on_output).spawn(url)
        })?;
        let _on_error = EventListener::new(&raw, "error", move |_| on_error());
        Ok(Self {
            bridge,
            raw,
            _on_error,
        })
    }

    pub fn send(&self, input: W::Input) {
        self.bridge.send(input);
    }
}

impl<W: Worker> Drop for Supervised<W> {
    fn drop(&mut self) {
        self.raw.terminate();
    }
}

/// gloo keeps the worker it makes to itself, so have it make one that we already hold.
fn while_new_worker_gives<T>(raw: &web_sys::Worker, run: impl FnOnce() -> T) -> Result<T, JsValue> {
    let (global, name) = (js_sys::global(), JsValue::from("Worker"));
    let original = Reflect::get(&global, &name)?;
    let raw = JsValue::from(raw);
    let construct = Closure::<dyn Fn() -> JsValue>::new(move || raw.clone());
    let traps = Object::new();
    Reflect::set(&traps, &"construct".into(), construct.as_ref())?;
    Reflect::set(&global, &name, &Proxy::new(&original, &traps))?;
    let result = run();
    Reflect::set(&global, &name, &original)?;
    Ok(result)
}

/// Whether the browser has the WebAssembly vectors that the engine is built with.
pub fn has_simd() -> bool {
    /// A module whose one function returns `i8x16.splat(0)`.
    const PROBE: &[u8] = b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b";
    js_sys::WebAssembly::validate(&js_sys::Uint8Array::from(PROBE)).unwrap_or(false)
}
