use yew::prelude::*;

use crate::effects::{use_speech, use_store};

/// The one status region.
#[component]
pub fn Announcer() -> Html {
    let store = use_store();
    let (count, words) = use_speech(&store);
    // A dialog hides the page, and when it closes Orca reads the region again as if it were new.
    let heard = use_state_eq(|| 0);
    use_effect_with(store.ui.dialog.is_some(), {
        let heard = heard.setter();
        move |&is_open| {
            if is_open {
                heard.set(count);
            }
        }
    });
    let is_old = (*heard == count).then_some("true");
    // The same answer asked twice must be spoken twice. Browsers report it only if the node is
    // new, and Orca drops it unless the text differs too.
    let words = words + if count % 2 == 1 { "\u{a0}" } else { "" };
    html! {
        <div role="status" class="spoken">
            { for [html!(<p key={count} aria-hidden={is_old}>{ words }</p>)] }
        </div>
    }
}
