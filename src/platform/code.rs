//! Adds the parts that the build has cut off to the running program.

use futures_util::future::{OptionFuture, join};
use js_sys::{Object, Reflect, WebAssembly};
use wasm_bindgen_futures::JsFuture;

use super::network::{FETCH_LIMIT_MS, fetch, release_url};

/// The parts fill their places in the program's memory and table, so each must be linked only once.
pub async fn link(shared: Option<&str>, own: &str) -> Option<()> {
    let get = async |file| fetch(&release_url(file), FETCH_LIMIT_MS).await;
    let (shared, own) = join(OptionFuture::from(shared.map(get)), get(own)).await;
    let own = own?;
    if let Some(shared) = shared {
        instantiate(&shared?).await?;
    }
    instantiate(&own).await
}

async fn instantiate(part: &[u8]) -> Option<()> {
    let (part, imports) = (js_sys::Uint8Array::from(part), Object::new());
    Reflect::set(&imports, &"__wasm_split".into(), &wasm_bindgen::exports()).ok()?;
    let module = JsFuture::from(WebAssembly::compile(&part)).await.ok()?;
    let linking = WebAssembly::instantiate_module(&module.into(), &imports);
    JsFuture::from(linking).await.ok().map(drop)
}
