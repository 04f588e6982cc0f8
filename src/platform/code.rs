//! Adds a part that the build has cut off to the running program.

use js_sys::{Object, Reflect, WebAssembly};
use wasm_bindgen_futures::JsFuture;

use super::network::{FETCH_LIMIT_MS, fetch, release_url};

/// The part fills its places in the program's memory and table, so it must be linked only once.
pub async fn link(file: &str) -> Option<()> {
    let part = fetch(&release_url(file), FETCH_LIMIT_MS).await?;
    let (part, imports) = (js_sys::Uint8Array::from(&part[..]), Object::new());
    Reflect::set(&imports, &"__wasm_split".into(), &wasm_bindgen::exports()).ok()?;
    let module = JsFuture::from(WebAssembly::compile(&part)).await.ok()?;
    let linking = WebAssembly::instantiate_module(&module.into(), &imports);
    JsFuture::from(linking).await.ok().map(drop)
}
