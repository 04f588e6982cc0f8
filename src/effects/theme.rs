//! Applies the chosen theme.

use yew::prelude::*;

use super::Store;
use crate::{platform::page, store::Theme};

#[hook]
pub fn use_theme(store: &Store) {
    use_effect_with(store.settings().theme, |theme| {
        let name = match theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        page::set_root_attribute("data-theme", name);
    });
}
