use yew::prelude::*;

use crate::effects::{use_speech, use_store};

/// The one status region.
#[component]
pub fn Announcer() -> Html {
    let store = use_store();
    let (count, words) = use_speech(&store);
    // A new node each time, so that the same answer asked twice is spoken twice.
    html! {
        <div role="status" class="spoken">
            { for [html!(<p key={count}>{ words }</p>)] }
        </div>
    }
}
