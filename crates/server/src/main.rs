//! `gomoku-server`: the site and a Nostr relay for its online games.

mod connection;
mod entry;
mod filter;
mod http;
mod limits;
mod listeners;
mod protocol;
mod rate;
mod reader;
mod relay;
mod site;
mod store;
mod writer;

use std::{net::SocketAddr, path::PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::net::TcpListener;

use limits::Limits;

/// Serves the site, and a relay for its online games at /relay
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The folder of the built site
    #[arg(long, value_name = "FOLDER", default_value = "dist")]
    site: PathBuf,
    /// Where to listen: 0.0.0.0:8080 lets other machines in, and port 0 takes any free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The SQLite file that keeps the games, created if it is missing
    #[arg(long, value_name = "FILE", default_value = "gomoku.sqlite")]
    data: PathBuf,
    #[command(flatten)]
    limits: Limits,
}

#[tokio::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    let site = site::routes(&options.site)?;
    let listener = TcpListener::bind(options.listen)
        .await
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let relay = relay::routes(&options.data, options.limits)
        .with_context(|| format!("cannot keep games in {}", options.data.display()))?;
    println!("http://{}/", listener.local_addr()?);
    options.limits.reserve_files();
    http::serve(listener, site.merge(relay)).await
}
