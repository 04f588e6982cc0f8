//! A WebSocket of text frames. Dropping it closes it, and nothing more is heard.

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};

pub enum Signal {
    Opened,
    Frame(String),
    Closed,
}

pub struct Socket {
    raw: WebSocket,
    _listeners: [EventListener; 4],
}

impl Socket {
    /// None if the browser refuses the address, as it does `ws:` on a secure page.
    pub fn open(address: &str, hear: impl Fn(Signal) + 'static) -> Option<Self> {
        let (raw, hear) = (WebSocket::new(address).ok()?, Rc::new(hear));
        let _listeners = ["open", "message", "close", "error"].map(|name| {
            let hear = hear.clone();
            EventListener::new(&raw, name, move |event| match name {
                "open" => hear(Signal::Opened),
                "message" => {
                    let frame = event.unchecked_ref::<MessageEvent>().data().as_string();
                    hear(Signal::Frame(frame.unwrap_or_default()));
                }
                _ => hear(Signal::Closed),
            })
        });
        Some(Self { raw, _listeners })
    }

    pub fn is_open(&self) -> bool {
        self.raw.ready_state() == WebSocket::OPEN
    }

    pub fn send(&self, frame: &str) {
        let _ = self.raw.send_with_str(frame);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.raw.close();
    }
}

/// An address in full, where it may be relative to the page.
pub fn resolve(address: &str) -> Option<String> {
    let page = window().location().href().ok()?;
    let whole = Url::new_with_base(address.trim(), &page).ok()?.href();
    Some(
        whole
            .strip_prefix("http")
            .map_or(whole.clone(), |rest| format!("ws{rest}")),
    )
}
