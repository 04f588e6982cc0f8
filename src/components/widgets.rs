//! Small pieces that several components use. Their rules are in `styles/widgets.css`.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// Strokes on a 24-unit square.
pub mod icons {
    pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4";
    pub const REDO: &str = "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4";
    pub const NEW: &str = "M12 5v14M5 12h14";
    pub const SETUP: &str = "M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z";
    pub const SOUND: &str = "M4 10v4h3l5 4V6l-5 4zm12-1a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12";
    pub const MUTED: &str = "M4 10v4h3l5 4V6l-5 4zm12 0 5 4.5m0-4.5-5 4.5";
    pub const SETTINGS: &str = "M12 9a3 3 0 1 0 .01 0M10 3h4l.6 2.7 1.6.9 2.6-.8 2 3.4-2 \
        1.9v1.8l2 1.9-2 3.4-2.6-.8-1.6.9L14 21h-4l-.6-2.7-1.6-.9-2.6.8-2-3.4 \
        2-1.9v-1.8l-2-1.9 2-3.4 2.6.8 1.6-.9z";
    pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
    pub const HINT: &str = "M10 20h4m-4.5-4a6 6 0 1 1 5 0v1h-5z";
    pub const REVIEW: &str = "M4 4v16h16M7 15l4-5 3 3 5-7";
    pub const DELETE: &str = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
    pub const FIRST: &str = "M7 6v12M17 6l-6 6 6 6";
    pub const BACK: &str = "m15 6-6 6 6 6";
    pub const FORWARD: &str = "m9 6 6 6-6 6";
    pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
}

/// A button, built up by its methods. It is never `disabled`, which would drop its focus.
pub struct Button {
    label: AttrValue,
    onclick: Callback<MouseEvent>,
    class: &'static str,
    icon: Option<&'static str>,
    shows_label: bool,
    is_enabled: bool,
    pressed: Option<bool>,
}

pub fn button(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Button {
    Button {
        label: label.into(),
        onclick,
        class: "button",
        icon: None,
        shows_label: true,
        is_enabled: true,
        pressed: None,
    }
}

impl Button {
    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    pub fn quiet(self) -> Self {
        self.class("button quiet")
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        let icon = Some(icon);
        Self { icon, ..self }
    }

    pub fn icon_only(self, icon: &'static str) -> Self {
        Self {
            shows_label: false,
            ..self.icon(icon).quiet()
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        let pressed = Some(pressed);
        Self { pressed, ..self }
    }

    pub fn html(self) -> Html {
        let name = (!self.shows_label).then(|| self.label.clone());
        html! {
            <button
                type="button"
                class={self.class}
                title={name.clone()}
                aria-label={name}
                aria-disabled={(!self.is_enabled).then_some("true")}
                aria-pressed={self.pressed.map(|pressed| pressed.to_string())}
                onclick={self.onclick}
            >
                if let Some(icon) = self.icon {
                    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
                }
                if self.shows_label { { self.label } }
            </button>
        }
    }
}

/// Buttons side by side.
pub fn button_row(buttons: impl IntoIterator<Item = Button>) -> Html {
    block(
        "div",
        "row",
        buttons.into_iter().map(Button::html).collect(),
    )
}

/// An element with nothing but a class. One copy of this code is smaller than one for each use.
pub fn block(tag: &'static str, class: &'static str, contents: Html) -> Html {
    let class = (!class.is_empty()).then_some(class);
    html!(<@{tag} {class}>{ contents }</@>)
}

pub fn words(tag: &'static str, class: &'static str, words: impl Into<AttrValue>) -> Html {
    block(tag, class, words.into().into())
}

pub fn link(href: String, label: impl Into<AttrValue>) -> Html {
    html!(<a {href}>{ label.into() }</a>)
}

/// A note that a screen reader speaks when it changes, in a dialog too.
pub fn live_note(words: &str) -> Html {
    html!(<p class="note live" aria-live="polite">{ words }</p>)
}

/// A list of terms, each with its definition.
pub fn terms(class: &'static str, pairs: Vec<(AttrValue, AttrValue)>) -> Html {
    let pairs = pairs.into_iter().map(|(term, definition)| {
        let pair = [words("dt", "", term), words("dd", "", definition)];
        block("div", "", pair.into_iter().collect())
    });
    block("dl", class, pairs.collect())
}

pub struct Choice {
    pub label: AttrValue,
    /// Its full name, where the label is only part of that.
    pub name: Option<AttrValue>,
    pub is_chosen: bool,
    pub onchange: Callback<Event>,
}

impl Choice {
    pub fn new(label: impl Into<AttrValue>, is_chosen: bool, onchange: Callback<Event>) -> Self {
        Self {
            label: label.into(),
            name: None,
            is_chosen,
            onchange,
        }
    }
}

/// Radio buttons drawn as one segmented control. `group` is also its class.
pub fn radio_group(
    group: &'static str,
    legend: impl Into<AttrValue>,
    choices: Vec<Choice>,
) -> Html {
    let choices = choices.into_iter().map(|choice| {
        html! {
            <label title={choice.name.clone()}>
                <input
                    type="radio"
                    name={group}
                    aria-label={choice.name}
                    checked={choice.is_chosen}
                    onchange={choice.onchange}
                />
                { words("span", "", choice.label) }
            </label>
        }
    });
    let parts = [
        words("legend", "", legend),
        block("div", "segments", choices.collect()),
    ];
    block("fieldset", group, parts.into_iter().collect())
}

pub fn checkbox(choice: Choice) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" checked={choice.is_chosen} onchange={choice.onchange} />
            { choice.label }
        </label>
    }
}

/// A drop-down list that reports the index chosen.
pub fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: usize,
    on: Callback<usize>,
) -> Html {
    let onchange = move |event: Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        on.emit(list.selected_index() as usize);
    };
    html! {
        <select aria-label={label} {onchange}>
            for (index, option) in options.into_iter().enumerate() {
                <option selected={index == chosen}>{ option }</option>
            }
        </select>
    }
}
