//! Adds the components' rules to the page's own style sheet. A strict Content-Security-Policy
//! allows that, but no `<style>` element or `style` attribute.

use std::{cell::RefCell, fmt::Display};

use gloo::utils::document;
use stylist::{Style, StyleSource, manager::StyleManager};
use yew::Classes;

use crate::platform::page;

/// A component's own rules, as a class. The sheet is built and mounted once.
macro_rules! scoped {
    ($css:tt) => {{
        thread_local!(static CLASS: yew::Classes = $crate::components::styles::mount(stylist::css!($css)));
        CLASS.with(Clone::clone)
    }};
}

/// Mounts a component's rules, and returns the class that they apply to.
pub fn mount(rules: StyleSource) -> Classes {
    // stylist always makes a `<style>`, so it gets somewhere outside the page to put it.
    let style = document().create_element("div").ok().and_then(|nowhere| {
        let manager = StyleManager::builder().container(nowhere.into()).build();
        Style::new_with_manager(rules, manager.ok()?).ok()
    });
    // A sheet takes one rule at a time, so they go in as a group.
    style
        .inspect(|style| page::add_rule(&format!("@media all{{{}}}", style.get_style_str())))
        .into()
}

/// A class that sets the custom property `--name` to a small number.
pub fn setting(name: &str, number: &dyn Display) -> Classes {
    thread_local!(static MOUNTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });
    let class = format!("{name}-{number}");
    MOUNTED.with_borrow_mut(|mounted| {
        if !mounted.contains(&class) {
            page::add_rule(&format!(".{class}{{--{name}:{number}}}"));
            mounted.push(class.clone());
        }
    });
    class.into()
}
