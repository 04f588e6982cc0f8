//! A server to test, a client for it, and events to send.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant, UNIX_EPOCH},
};

use gomoku_online::nostr::{Event, Id, KIND, Key};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};

/// Only so that a broken server fails a test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(60);
pub const UNTHROTTLED: [&str; 2] = ["--max-rate", "100000"];

/// The program, to be run in `folder` with its site in `dist`.
pub fn program(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-server"));
    command
        .current_dir(folder)
        .args(["--listen", "127.0.0.1:0"]);
    command
}

pub struct Server {
    process: Child,
    address: String,
    pub folder: TempDir,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("dist")).unwrap();
        let (process, address) = launch(folder.path(), flags);
        Self {
            process,
            address,
            folder,
        }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self, flags: &[&str]) {
        self.kill();
        (self.process, self.address) = launch(self.folder.path(), flags);
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("gomoku.sqlite")).unwrap()
    }

    pub fn connect(&self) -> Client {
        self.try_connect().unwrap()
    }

    /// A client, or the HTTP status that refused it.
    pub fn try_connect(&self) -> Result<Client, u16> {
        match tungstenite::client(format!("ws://{}/relay", self.address), self.stream()) {
            Ok((socket, _)) => Ok(Client(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(it))) => Err(it.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// Sends the path as it is, where a client library would tidy it.
    pub fn get(&self, path: &str, headers: &[&str]) -> Response {
        let mut stream = self.stream();
        let first = format!("GET {path} HTTP/1.0");
        let request = [&[first.as_str()], headers, &["", ""]].concat();
        stream.write_all(request.join("\r\n").as_bytes()).unwrap();
        let (mut reader, mut body) = (BufReader::new(stream), Vec::new());
        let lines = reader.by_ref().lines().map(Result::unwrap);
        let head = lines.take_while(|line| !line.is_empty()).collect();
        reader.read_to_end(&mut body).unwrap();
        Response { head, body }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(folder: &Path, flags: &[&str]) -> (Child, String) {
    let mut command = program(folder);
    let mut process = command.args(flags).stdout(Stdio::piped()).spawn().unwrap();
    let output = BufReader::new(process.stdout.take().unwrap());
    let url = output.lines().next().unwrap().unwrap();
    let address = url.strip_prefix("http://").unwrap().strip_suffix('/');
    (process, address.unwrap().to_owned())
}

pub struct Response {
    head: Vec<String>,
    pub body: Vec<u8>,
}

impl Response {
    pub fn status(&self) -> u16 {
        self.head[0].split(' ').nth(1).unwrap().parse().unwrap()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut lines = self.head.iter();
        lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

pub struct Client(pub WebSocket<TcpStream>);

impl Client {
    pub fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    /// The next message, or `None` once the connection has ended.
    pub fn try_receive(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub fn receive(&mut self) -> Value {
        self.try_receive().expect("the connection has ended")
    }

    /// The verdict and its message.
    pub fn publish(&mut self, event: &Event) -> (bool, String) {
        self.send(json!(["EVENT", event]));
        let (verb, id, verdict, message): (String, Id, _, _) =
            serde_json::from_value(self.receive()).unwrap();
        assert_eq!((&*verb, id), ("OK", event.id));
        (verdict, message)
    }

    #[track_caller]
    pub fn store(&mut self, event: &Event) {
        assert_eq!(self.publish(event), (true, String::new()));
    }

    #[track_caller]
    pub fn refusal(&mut self, event: &Event) -> String {
        let (verdict, message) = self.publish(event);
        assert!(!verdict, "the event was accepted");
        message
    }

    /// The stored events, or why the subscription was closed.
    pub fn subscribe(&mut self, id: &str, filters: &[Value]) -> Result<Vec<Event>, String> {
        self.send([&[json!("REQ"), json!(id)], filters].concat().into());
        let mut events = Vec::new();
        loop {
            let mut message = self.receive();
            assert_eq!(message[1], id);
            match message[0].as_str().unwrap() {
                "EVENT" => events.push(serde_json::from_value(message[2].take()).unwrap()),
                "EOSE" => return Ok(events),
                "CLOSED" => return Err(message[2].as_str().unwrap().to_owned()),
                other => panic!("unexpected {other}"),
            }
        }
    }

    pub fn query(&mut self, filter: Value) -> Vec<Event> {
        let events = self.subscribe("query", &[filter]).unwrap();
        self.send(json!(["CLOSE", "query"]));
        events
    }
}

pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "the condition never held");
        thread::sleep(Duration::from_millis(100));
    }
}

pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap().as_secs()
}

pub fn game(number: u32) -> String {
    format!("{number:064x}")
}

pub fn of_game(number: u32) -> Value {
    json!({ "kinds": [KIND], "#d": [game(number)] })
}

pub fn sign(player: &str, kind: u16, time: u64, tags: &[[&str; 2]], content: &str) -> Event {
    let tags = tags.iter().map(|tag| tag.map(str::to_owned).into());
    Key::from_seed(player.as_bytes()).sign(kind, time, tags.collect(), content.to_owned())
}

/// A player's log in a game.
pub fn log(player: &str, number: u32, time: u64, content: &str) -> Event {
    sign(player, KIND, time, &[["d", &game(number)]], content)
}

pub fn expiring(number: u32, expiration: &str) -> Event {
    let tags = [["d", &game(number)], ["expiration", expiration]];
    sign("ann", KIND, now(), &tags, "")
}
