//! The document, its address and the device.

use gloo::{
    timers::callback::Timeout,
    utils::{document, document_element, history, window},
};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{CssStyleSheet, Element, Event, HtmlElement};

/// Whether the browser offers `member`. Calling one that it lacks would throw.
pub fn has(object: &JsValue, member: &str) -> bool {
    Reflect::get(object, &member.into()).is_ok_and(|value| value.is_truthy())
}

/// The nearest element around an event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Runs `then` once the changes made so far are on the screen. A hidden tab has none to wait for.
pub fn after_paint(then: impl FnOnce() + 'static) {
    if document().hidden() {
        Timeout::new(0, then).forget();
        return;
    }
    let frame = Closure::once_into_js(|| _ = Timeout::new(0, then).forget());
    let _ = window().request_animation_frame(frame.unchecked_ref());
}

/// The address after `#`.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').to_owned()
}

/// This page's address with another fragment.
pub fn address_with(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    match fragment {
        "" => page.to_owned(),
        _ => format!("{page}#{fragment}"),
    }
}

/// Changes the address without adding to the history.
pub fn replace_fragment(fragment: &str) {
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&address_with(fragment)));
}

/// Changes the address as following a link would, but with no event.
pub fn push_fragment(fragment: &str) {
    let _ = history().push_state_with_url(&JsValue::NULL, "", Some(&address_with(fragment)));
}

/// An attribute of `<html>`.
pub fn root_attribute(name: &str) -> String {
    document_element().get_attribute(name).unwrap_or_default()
}

pub fn set_root_attribute(name: &str, value: &str) {
    let _ = document_element().set_attribute(name, value);
}

pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(milliseconds);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Appends to the last of the page's style sheets.
pub fn add_rule(rule: &str) {
    let sheets = document().style_sheets();
    if let Some(sheet) = sheets.item(sheets.length().wrapping_sub(1)) {
        let sheet: CssStyleSheet = sheet.unchecked_into();
        let end = sheet.css_rules().map_or(0, |rules| rules.length());
        let _ = sheet.insert_rule_with_index(rule, end);
    }
}

/// The languages that the browser asks for, best first.
pub fn languages() -> impl Iterator<Item = String> {
    let tags = window().navigator().languages().into_iter();
    tags.filter_map(|tag| tag.as_string())
}

/// Whether a key belongs to an input method. Safari ends a composition before its last key arrives,
/// and marks that key with a code of its own.
pub fn is_composing(event: &web_sys::KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// Bytes that nobody can guess. Unlike `crypto.subtle`, this needs no secure context.
pub fn random_bytes<const N: usize>() -> Option<[u8; N]> {
    let mut bytes = [0; N];
    let crypto = window().crypto().ok()?;
    crypto.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(bytes)
}
