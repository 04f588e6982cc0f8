//! Web storage in memory, which can be filled up or blocked.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use crate::platform::storage::{Storage, Unavailable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Sound,
    Full,
    Blocked,
}

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
    pub health: Rc<Cell<Health>>,
}

impl Memory {
    /// A copy that shares nothing.
    pub fn fork(&self) -> Self {
        let copy = Self::default();
        copy.values.replace(self.values.borrow().clone());
        copy
    }

    fn unless(&self, faults: &[Health]) -> Result<(), Unavailable> {
        let is_sound = !faults.contains(&self.health.get());
        is_sound.then_some(()).ok_or(Unavailable)
    }
}

impl Storage for Memory {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        self.unless(&[Health::Blocked])?;
        Ok(self.values.borrow().keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.unless(&[Health::Blocked])?;
        Ok(self.values.borrow().get(key).cloned())
    }

    fn write(&self, key: &str, value: impl serde::Serialize) -> Result<(), Unavailable> {
        self.write_text(key, &serde_json::to_string(&value).unwrap())
    }

    fn write_text(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.unless(&[Health::Blocked, Health::Full])?;
        self.values.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.unless(&[Health::Blocked])?;
        self.values.borrow_mut().remove(key);
        Ok(())
    }
}
