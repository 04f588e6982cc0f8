//! Accepts connections. `axum::serve` would bound neither their number nor their time.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{sleep, timeout},
};

use crate::limits::{HTTP_LIFETIME, MAX_HTTP_CONNECTIONS, REQUEST_TIMEOUT};

const MAX_BUFFER: usize = 64 << 10;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(250);

pub async fn serve(listener: TcpListener, routes: Router) -> Result<()> {
    let places = Arc::new(Semaphore::new(MAX_HTTP_CONNECTIONS));
    loop {
        let place = places.clone().acquire_owned().await?;
        match listener.accept().await {
            Ok((stream, _)) => {
                let routes = routes.clone();
                tokio::spawn(async move {
                    // A client that breaks off is no news.
                    let _ = timeout(HTTP_LIFETIME, answer(stream, routes)).await;
                    drop(place);
                });
            }
            // Most likely the process is out of files, until a connection ends.
            Err(error) => {
                eprintln!("cannot accept a connection: {error}");
                sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

/// Answers requests until the connection ends or becomes a WebSocket.
async fn answer(stream: TcpStream, routes: Router) -> Result<()> {
    // Or a move would wait for the acknowledgement of the packet before it.
    stream.set_nodelay(true)?;
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIMEOUT)
        .max_buf_size(MAX_BUFFER)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    Ok(connection.with_upgrades().await?)
}
