//! The web worker.

use gloo::worker::Registrable;

fn main() {
    gomoku::EngineWorker::registrar().register();
}
