//! A search that can be put down and picked up again.
//!
//! The search is an ordinary recursion written with `async`, so the compiler keeps its stack across
//! a pause. There is no executor: [`Task::resume`] polls it, and it runs until its next pause.

use std::{
    future::poll_fn,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    task::{Context, Poll, Waker},
};

use super::{Conclusion, Searcher};

/// What the owner of a [`Task`] wants of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    CarryOn,
    /// Finish this depth and begin no other.
    WindDown,
    Stop,
}

/// The search's end of the line to its owner.
#[derive(Clone, Default)]
pub struct Orders(Arc<AtomicU8>);

impl Orders {
    pub fn include(&self, order: Order) -> bool {
        self.0.load(Relaxed) >= order as u8
    }
}

/// Hands control back to [`Task::resume`], once.
pub async fn pause() {
    let mut paused = false;
    poll_fn(|_| {
        if std::mem::replace(&mut paused, true) {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })
    .await;
}

/// A search under way.
pub struct Task {
    search: Pin<Box<dyn Future<Output = Conclusion> + Send>>,
    orders: Orders,
}

impl Task {
    pub fn new(searcher: Searcher) -> Self {
        Self {
            orders: searcher.orders.clone(),
            search: Box::pin(searcher.run()),
        }
    }

    /// Works until the next pause. A task that has concluded must not be resumed.
    pub fn resume(&mut self, order: Order) -> Option<Conclusion> {
        self.orders.0.store(order as u8, Relaxed);
        match self
            .search
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(conclusion) => Some(conclusion),
            Poll::Pending => None,
        }
    }
}
