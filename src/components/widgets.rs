//! Small pieces that several components use. Their rules are in `styles/widgets.css`.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::icons;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Option<&'static str>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// The label is then only its name.
    #[prop_or_default]
    pub icon_only: bool,
    /// It is never `disabled`, which would drop its focus.
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let name = props.icon_only.then(|| props.label.clone());
    html! {
        <button
            type="button"
            class={classes!("button", props.icon_only.then_some("quiet"), props.class)}
            title={name.clone()}
            aria-label={name}
            aria-disabled={(!props.enabled).then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            onclick={&props.onclick}
        >
            if let Some(d) = props.icon { { icons::icon(d) } }
            if !props.icon_only { { &props.label } }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps<T: PartialEq> {
    /// Also the class of a radio group.
    #[prop_or_default]
    pub name: &'static str,
    pub label: AttrValue,
    pub options: Vec<(T, String)>,
    pub chosen: T,
    pub onchange: Callback<T>,
}

/// Radio buttons drawn as one segmented control.
#[component]
pub fn Radios<T: Copy + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    html! {
        <fieldset class={props.name}>
            <legend>{ &props.label }</legend>
            <div class="segments">
                for (value, name) in props.options.iter().cloned() {
                    <label>
                        <input
                            type="radio"
                            name={props.name}
                            checked={value == props.chosen}
                            onchange={props.onchange.reform(move |_| value)}
                        />
                        <span>{ name }</span>
                    </label>
                }
            </div>
        </fieldset>
    }
}

#[component]
pub fn Select<T: Copy + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let values: Vec<_> = props.options.iter().map(|(value, _)| *value).collect();
    let onchange = props.onchange.filter_reform(move |event: Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        values.get(list.selected_index() as usize).copied()
    });
    html! {
        <select aria-label={&props.label} onchange={move |event| _ = onchange.emit(event)}>
            for (value, name) in &props.options { <option selected={*value == props.chosen}>{ name }</option> }
        </select>
    }
}

/// Options for [`Radios`] or [`Select`], each under the name that `name` gives it.
pub fn named<T, S: Into<String>>(
    values: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> S,
) -> Vec<(T, String)> {
    let option = |value| (name(&value).into(), value);
    values
        .into_iter()
        .map(option)
        .map(|(name, value)| (value, name))
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub onchange: Callback<Event>,
}

#[component]
pub fn Checkbox(
    CheckboxProps {
        label,
        checked,
        onchange,
    }: &CheckboxProps,
) -> Html {
    html!(<label class="check"><input type="checkbox" checked={*checked} {onchange} />{ label }</label>)
}

#[derive(PartialEq, Properties)]
pub struct TermsProps {
    #[prop_or_default]
    pub class: Classes,
    pub pairs: Vec<(&'static str, String)>,
}

/// A list of terms, each with its definition.
#[component]
pub fn Terms(TermsProps { class, pairs }: &TermsProps) -> Html {
    html! {
        <dl class={class.clone()}>
            for (term, definition) in pairs { <div><dt>{ *term }</dt><dd>{ definition }</dd></div> }
        </dl>
    }
}
