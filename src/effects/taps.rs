//! Keeps the second tap of a double tap from whatever the first put under the finger.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    input::{Click, Pixel},
    platform::page,
};

#[hook]
pub fn use_tap_guard() {
    use_effect_with((), |()| {
        let mut last: Option<Click> = None;
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        let listener = EventListener::new_with_options(&window(), "click", options, move |event| {
            // A click that a key or a screen reader makes has no count.
            let Some(click) = event
                .dyn_ref()
                .filter(|it: &&MouseEvent| it.detail() > 0)
                .map(click)
            else {
                return;
            };
            if last.as_ref().is_some_and(|last| click.is_stray_after(last)) {
                event.prevent_default();
                event.stop_propagation();
            } else {
                last = Some(click);
            }
        });
        move || drop(listener)
    });
}

fn click(event: &MouseEvent) -> Click {
    let control = page::closest(event, "a, button, label, summary, [role=grid]");
    let name = |it: web_sys::Element| it.get_attribute("aria-label").or(it.text_content());
    let by_mouse = event
        .dyn_ref()
        .is_some_and(|it: &PointerEvent| it.pointer_type() == "mouse");
    Click {
        at: Pixel(event.client_x(), event.client_y()),
        time: event.time_stamp(),
        count: by_mouse.then(|| event.detail()),
        control: control.and_then(name),
    }
}
