//! A list that shares what is unchanged with its clones, so that undo costs little in a library.

use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

use super::NodeId;

const CHUNK: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chunks<T: Eq>(Vec<Arc<Vec<T>>>);

impl<T: Clone + Eq> Chunks<T> {
    pub(super) fn new(root: T) -> Self {
        Self(vec![Arc::new(vec![root])])
    }

    pub(super) fn len(&self) -> usize {
        let last = self.0.len() - 1;
        last * CHUNK + self.0[last].len()
    }

    pub(super) fn push(&mut self, item: T) {
        match self.0.last_mut().filter(|last| last.len() < CHUNK) {
            Some(last) => Arc::make_mut(last).push(item),
            None => self.0.push(Arc::new(vec![item])),
        }
    }
}

impl<T: Eq> Index<NodeId> for Chunks<T> {
    type Output = T;

    fn index(&self, NodeId(index): NodeId) -> &T {
        &self.0[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T: Clone + Eq> IndexMut<NodeId> for Chunks<T> {
    fn index_mut(&mut self, NodeId(index): NodeId) -> &mut T {
        &mut Arc::make_mut(&mut self.0[index as usize / CHUNK])[index as usize % CHUNK]
    }
}
