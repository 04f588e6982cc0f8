use yew::prelude::*;

use crate::{
    components::widgets::Button,
    effects::Store,
    platform::{page, sharing},
    store::{
        Notice, Session,
        ui::{Action, Dialog},
    },
};

/// Sends a game by link: through the system's share sheet, or else the clipboard.
pub fn send_link_button(store: &Store, session: &Session) -> Html {
    let (address, store) = (
        page::address_with(&session.link(session.head).to_string()),
        store.clone(),
    );
    let (label, class) = (
        store.text.send_link(),
        session.owes_link().then_some("primary"),
    );
    let onclick = move |_| {
        if sharing::has_share_sheet() {
            return sharing::open_share_sheet(store.text.site_name(), &address);
        }
        let store = store.clone();
        sharing::when_settled(sharing::copy_text(&address), move |copied| match copied {
            Some(_) => store.tell(Notice::LinkCopied),
            None => store.send(Action::Show(Some(Dialog::Share))),
        });
    };
    html!(<Button {label} {class} {onclick} />)
}
