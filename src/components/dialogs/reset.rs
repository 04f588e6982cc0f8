use yew::prelude::*;

use crate::{
    components::widgets::Button,
    effects::Store,
    store::{profile, ui::Action},
};

pub fn confirm_reset(store: &Store) -> Html {
    html! {
        <>
            <p>{ store.text.reset_stats_warning() }</p>
            <div class="row">
                <Button label={store.text.cancel()} onclick={store.on(Action::Show(None))} />
                <Button label={store.text.reset()} class="primary" onclick={store.on(profile::Action::ResetStats)} />
            </div>
        </>
    }
}
