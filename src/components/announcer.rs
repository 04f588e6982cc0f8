use yew::prelude::*;

use crate::effects::{use_speech, use_store};

/// The one status region.
#[component]
pub fn Announcer() -> Html {
    let store = use_store();
    let (count, words) = use_speech(&store);
    // The same answer asked twice must be spoken twice. Browsers report it only if the node is
    // new, and Orca drops it unless the text differs too.
    let words = words + if count % 2 == 1 { "\u{a0}" } else { "" };
    html! {
        <div role="status" class="spoken">
            { for [html!(<p key={count}>{ words }</p>)] }
        </div>
    }
}
