//! The web worker that thinks.

use gloo::worker::Registrable;

fn main() {
    gomoku::EngineWorker::registrar().register();
}
