use yew::prelude::*;

use crate::{
    store::profile::{Ledger, Tally},
    text::Text,
};

/// The player's record in each named opening, against the computer and online.
pub fn by_opening(ledger: &Ledger, text: Text) -> Html {
    let class = scoped!(
        r#"
        padding-block: 0.5rem;
        li { display: flex; justify-content: space-between; gap: 0.5rem; font-size: 0.8125rem; }
        "#
    );
    html! {
        <ul {class}>
            for (opening, it) in Tally::by_opening(ledger) {
                <li><span>{ text.opening_name(opening) + " " }</span><span>{ text.level_record(&it.wins, &it.losses, &it.draws) }</span></li>
            }
        </ul>
    }
}
