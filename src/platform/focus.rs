//! Moving focus, and never losing it.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::document};
use web_sys::Element;

use super::page;

/// The one cell of a grid that is a tab stop.
pub const GRID_CURSOR: &str = "[role=gridcell][tabindex='0']";

/// The same of a tree.
pub const TREE_CURSOR: &str = "[role=treeitem][tabindex='0']";

pub fn move_to(selector: &str) {
    if let Some(element) = page::find(selector) {
        let _ = element.focus();
    }
}

/// For what starts in the first screenful and may run past it, which the browser would scroll for.
pub fn move_to_top(selector: &str) {
    move_to(selector);
    page::scroll_to_top();
}

/// Takes focus from an element, and gives it back after the next frame.
pub fn renew(selector: &str) {
    if let Some(element) = page::find(selector) {
        let _ = element.blur();
        // If the caret stayed, Orca would go to it in silence and have no change to announce.
        if let Ok(Some(caret)) = document().get_selection() {
            let _ = caret.remove_all_ranges();
        }
        page::after_paint(move || _ = element.focus());
    }
}

/// Notices when the focused element is taken off the page, which fires no event of its own.
pub struct FocusKeeper {
    last: Rc<RefCell<Option<Element>>>,
    _listener: EventListener,
}

impl FocusKeeper {
    pub fn new() -> Self {
        let last = Rc::new(RefCell::new(None));
        let seen = last.clone();
        let _listener = EventListener::new(&document(), "focusin", move |_| {
            seen.replace(document().active_element());
        });
        Self { last, _listener }
    }

    /// Moves focus to `selector` if the element that had it last is gone.
    pub fn rescue(&self, selector: &str) {
        let lost = self.last.borrow_mut().take_if(|last| !last.is_connected());
        if lost.is_some() {
            move_to(selector);
        }
    }
}

pub fn is_within(selector: &str) -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}
