//! The files of this release that are loaded when they are needed, each within a time limit.

use gloo_net::http::Request;
use gloo_timers::future::TimeoutFuture;

use super::page;

pub const FETCH_LIMIT_MS: u32 = 15_000;

/// The address of a file, for the page. A worker's files lie beside it.
pub fn release_url(file: &str) -> String {
    format!("{}/{file}", page::root_attribute("data-release"))
}

pub async fn fetch(url: &str, limit_ms: u32) -> Option<Vec<u8>> {
    let download = async {
        let response = Request::get(url).send().await.ok();
        response.filter(|it| it.ok())?.binary().await.ok()
    };
    within(limit_ms, download).await
}

pub async fn fetch_text(file: &str, limit_ms: u32) -> Option<String> {
    String::from_utf8(fetch(&release_url(file), limit_ms).await?).ok()
}

/// Gives up on `work` when the time is up.
pub async fn within<T>(limit_ms: u32, work: impl Future<Output = Option<T>>) -> Option<T> {
    let timeout = async {
        TimeoutFuture::new(limit_ms).await;
        None
    };
    futures_lite::future::or(work, timeout).await
}
