//! Two players who take turns on a fixed schedule.

use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use gomoku_online::nostr::{KIND, Key, LIFETIME};
use serde_json::json;
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until, timeout, timeout_at},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

pub const PACE: Duration = Duration::from_secs(2);
/// A game is given up when a move is this late, which bounds the run.
const PATIENCE: Duration = Duration::from_secs(20);
/// A log's content grows from the first length to the second.
const LENGTHS: (u32, u32) = (300, 3000);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

struct Move {
    id: String,
    message: String,
}

/// A game's messages, signed beforehand.
pub struct Script {
    request: String,
    moves: Vec<Move>,
}

impl Script {
    pub fn sign(number: u32, moves: u32) -> Self {
        let key = |name: &str| Key::from_seed(format!("{name} {number}").as_bytes());
        let (players, game) = (
            [key("black"), key("white")],
            key("game").public().to_string(),
        );
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let tags = vec![
            vec!["d".to_owned(), game.clone()],
            vec!["expiration".to_owned(), (now + LIFETIME).to_string()],
        ];
        let moves = (0..moves).map(|turn| {
            let length = LENGTHS.0 + (LENGTHS.1 - LENGTHS.0) * (turn + 1) / moves;
            // A log is encrypted anew each time, so SQLite can keep no page of the last.
            let letter = char::from(b'a' + (turn % 26) as u8).to_string();
            let (player, content) = (&players[turn as usize % 2], letter.repeat(length as usize));
            let event = player.sign(KIND, now + u64::from(turn), tags.clone(), content);
            Move {
                id: event.id.to_string(),
                message: json!(["EVENT", event]).to_string(),
            }
        });
        Self {
            request: json!(["REQ", "game", { "kinds": [KIND], "#d": [game] }]).to_string(),
            moves: moves.collect(),
        }
    }
}

pub struct Game {
    mover: Socket,
    opponent: Socket,
    moves: Vec<Move>,
}

impl Game {
    pub async fn join(relay: &str, script: Script) -> Result<Self> {
        let join = || timeout(PATIENCE, subscribe(relay, &script.request));
        Ok(Self {
            mover: join().await??,
            opponent: join().await??,
            moves: script.moves,
        })
    }

    /// How long after it was due each move reached the opponent. So one late move makes the next
    /// late too, and a stall cannot hide by slowing the players.
    pub async fn play(mut self, start: Instant) -> Vec<Duration> {
        let mut delays = Vec::new();
        for (turn, next) in (0..).zip(self.moves) {
            let due = start + PACE * turn;
            sleep_until(due).await;
            let exchange = async {
                self.mover.send(next.message.into()).await?;
                hear(&mut self.opponent, "EVENT", &next.id).await?;
                delays.push(due.elapsed());
                hear(&mut self.mover, "OK", &next.id).await
            };
            if !matches!(timeout_at(due + PATIENCE, exchange).await, Ok(Ok(()))) {
                break;
            }
            std::mem::swap(&mut self.mover, &mut self.opponent);
        }
        delays
    }
}

async fn subscribe(relay: &str, request: &str) -> Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(4 << 10);
    let (mut socket, _) = connect_async_with_config(relay, Some(config), true).await?;
    socket.send(request.into()).await?;
    hear(&mut socket, "EOSE", "game").await?;
    Ok(socket)
}

/// Reads up to a message with this verb and id. It parses nothing, to measure only the server.
async fn hear(socket: &mut Socket, verb: &str, id: &str) -> Result<()> {
    let start = format!(r#"["{verb}""#);
    loop {
        if let Message::Text(text) = socket.next().await.context("the relay hung up")?? {
            ensure!(
                !text.starts_with(r#"["CLOSED""#),
                "the relay refused: {text}"
            );
            if text.starts_with(&start) && text.contains(id) {
                return Ok(());
            }
        }
    }
}
