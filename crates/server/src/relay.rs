//! `/relay`: what its connections share, and the way in.

use std::{path::Path, sync::Arc};

use anyhow::Result;
use axum::{
    Router,
    extract::{
        State,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use gomoku_online::nostr::{KIND, LIFETIME, MAX_CONTENT};
use serde_json::json;
use tokio::sync::Semaphore;

use crate::{
    connection,
    limits::{self, Limits},
    listeners::Listeners,
    reader::Reader,
    store::Store,
    writer::Writer,
};

/// It grows for a longer message. The default of 128 KiB would be most of the server's memory.
const READ_BUFFER: usize = 4 << 10;

pub struct Relay {
    pub limits: Limits,
    pub listeners: Arc<Listeners>,
    pub reader: Reader,
    pub writer: Writer,
    places: Arc<Semaphore>,
}

pub fn routes(data: &Path, limits: Limits) -> Result<Router> {
    let listeners = Arc::<Listeners>::default();
    let store = Store::open(data, u64::from(limits.max_disk) << 20)?;
    let relay = Relay {
        limits,
        reader: Reader::open(data)?,
        writer: Writer::start(store, listeners.clone()),
        listeners,
        places: Arc::new(Semaphore::new(limits.max_connections as usize)),
    };
    Ok(Router::new().route("/relay", get(enter).with_state(Arc::new(relay))))
}

async fn enter(
    State(relay): State<Arc<Relay>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(upgrade) = upgrade else {
        return describe(relay.limits);
    };
    let Ok(place) = relay.places.clone().try_acquire_owned() else {
        let most = relay.limits.max_connections;
        let refusal = format!("rate-limited: the relay is at its limit of {most} connections");
        return (StatusCode::SERVICE_UNAVAILABLE, refusal).into_response();
    };
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(limits::MAX_MESSAGE)
        .max_message_size(limits::MAX_MESSAGE)
        .on_upgrade(async move |socket| {
            connection::serve(socket, relay).await;
            drop(place);
        })
}

/// The relay information document of NIP-11.
fn describe(chosen: Limits) -> Response {
    let document = json!({
        "name": "gomoku-server",
        "description": format!(
            "Games of five-in-a-row: events of kind {KIND} only. It takes {} connections, \
             {} events or requests a second from each, and {} MiB in all.",
            chosen.max_connections, chosen.max_rate, chosen.max_disk
        ),
        "version": env!("CARGO_PKG_VERSION"),
        "supported_nips": [1, 11, 40],
        "limitation": {
            "max_message_length": limits::MAX_MESSAGE,
            "max_content_length": MAX_CONTENT,
            "max_subscriptions": limits::MAX_SUBSCRIPTIONS,
            "max_subid_length": limits::MAX_SUBSCRIPTION_ID,
            "max_filters": limits::MAX_FILTERS,
            "max_limit": limits::MAX_RESULTS,
            "created_at_upper_limit": limits::MAX_AHEAD,
            "restricted_writes": true,
        },
        "retention": [{ "kinds": [KIND], "time": LIFETIME }],
    });
    let headers = [
        (header::CONTENT_TYPE, "application/nostr+json"),
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        (header::ACCESS_CONTROL_ALLOW_HEADERS, "*"),
        (header::ACCESS_CONTROL_ALLOW_METHODS, "GET"),
    ];
    (headers, document.to_string()).into_response()
}
