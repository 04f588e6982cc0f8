//! Work that is done a slice at a time. The reasoning is plain `async` code, so the compiler keeps
//! its place between slices.

use std::{cell::RefCell, rc::Rc};

use futures_util::{FutureExt, future::LocalBoxFuture};

/// A piece of coaching under way, with its result so far. Drop it to cancel it.
pub struct Job<T> {
    work: Option<LocalBoxFuture<'static, ()>>,
    result: Rc<RefCell<T>>,
}

impl<T: Clone + 'static> Job<T> {
    /// `work` improves on `first` through the cell, and never holds a borrow across a pause.
    pub(crate) fn new<F>(first: T, work: impl FnOnce(Rc<RefCell<T>>) -> F) -> Self
    where
        F: Future<Output = ()> + 'static,
    {
        let result = Rc::new(RefCell::new(first));
        Self {
            work: Some(Box::pin(work(Rc::clone(&result)))),
            result,
        }
    }

    /// Works for 10 to 20 milliseconds, and says whether the job is finished.
    pub fn advance(&mut self) -> bool {
        self.work.take_if(|work| work.now_or_never().is_some());
        self.work.is_none()
    }

    /// What has been found so far.
    pub fn result(&self) -> T {
        self.result.borrow().clone()
    }

    /// Works to the end.
    pub fn finish(mut self) -> T {
        while !self.advance() {}
        self.result()
    }
}

impl<T: Clone + 'static> Job<Option<T>> {
    /// A job with nothing to show before its end.
    pub(crate) fn once(work: impl Future<Output = Option<T>> + 'static) -> Self {
        Self::new(None, async |result| {
            result.replace(work.await);
        })
    }
}
