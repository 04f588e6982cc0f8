//! The site's files.

use std::path::Path;

use anyhow::{Result, ensure};
use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::Response,
    routing::get,
};
use tower_http::{compression::CompressionLayer, services::ServeDir};

/// Trunk writes 64 bits in hex, without leading zeros.
const SHORTEST_HASH: usize = 12;

pub fn routes(folder: &Path) -> Result<Router> {
    ensure!(
        folder.is_dir(),
        "there is no folder {}: build the site with `cargo xtask build`, or name its folder with --site",
        folder.display()
    );
    // Relative to the page, so that it holds behind a proxy's sub-path.
    let relays = ([(header::CONTENT_TYPE, "application/json")], r#"["relay"]"#);
    Ok(Router::new()
        .route("/relays.json", get(relays))
        // A redirect would not know a proxy's sub-path.
        .fallback_service(ServeDir::new(folder).redirect_to_trailing_slash(false))
        .layer(middleware::from_fn(set_caching))
        .layer(CompressionLayer::new()))
}

async fn set_caching(request: Request, next: Next) -> Response {
    let is_hashed = request
        .uri()
        .path()
        .split(['/', '-', '_', '.'])
        .any(is_hash);
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = HeaderValue::from_static(if is_hashed && is_found {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    });
    response
        .headers_mut()
        .insert(header::CACHE_CONTROL, caching);
    response
}

fn is_hash(word: &str) -> bool {
    word.len() >= SHORTEST_HASH && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}
