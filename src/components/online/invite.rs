use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{icons, widgets::Button},
    effects::use_store,
    platform::sharing,
    store::Notice,
};

/// The blank modules that a scanner needs on each side.
const QUIET_ZONE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct InviteProps {
    pub address: AttrValue,
}

/// Three ways to hand a link over: scan it, copy it or send it.
#[component]
pub fn InviteCard(InviteProps { address }: &InviteProps) -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        grid-template-columns: minmax(0, 1fr);
        padding: 1rem;
        & > svg { justify-self: center; width: min(14rem, 32svh); border-radius: var(--radius); background: #fff; forced-color-adjust: none; }
        .row { flex-wrap: nowrap; }
        .row .button { flex: none; }
        "#
    );
    let (text, field, is_copied) = (store.text, use_node_ref(), use_state_eq(|| false));
    let code = use_memo(address.clone(), |address| qr_code(address));
    let copy = {
        let (address, field, set_copied) = (address.clone(), field.clone(), is_copied.setter());
        move |_| {
            let (store, field, set_copied) = (store.clone(), field.clone(), set_copied.clone());
            sharing::when_settled(sharing::copy_text(&address), move |copied| {
                let by_selection = || {
                    field.cast::<HtmlInputElement>().inspect(|it| it.select());
                    sharing::copy_selection()
                };
                let is_copied = copied.is_some() || by_selection();
                set_copied.set(is_copied);
                store.tell(if is_copied {
                    Notice::LinkCopied
                } else {
                    Notice::CopyFailed
                });
            });
        }
    };
    let (sent, can_share) = (address.clone(), sharing::has_share_sheet());
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class={classes!("panel", class)}>
            if let Some((side, d)) = (*code).clone() {
                <svg role="img" aria-label={text.qr_code()} viewBox={format!("0 0 {side} {side}")} shape-rendering="crispEdges"><path {d} /></svg>
            }
            <p class="note">{ if *is_copied { text.link_copied() } else { text.scan_this() } }</p>
            <div class="row">
                <input ref={field} type="text" readonly=true aria-label={text.invite_link()} value={address} {onfocus} />
                <Button label={text.copy()} class={(!can_share).then_some("primary")} icon={is_copied.then_some(icons::CHECK)} onclick={copy} />
            </div>
            if can_share {
                <Button label={text.send_link()} class="primary" icon={icons::SHARE} onclick={move |_| sharing::open_share_sheet(text.site_name(), &sent)} />
            }
        </div>
    }
}

/// Its side in modules, and the path of the dark ones.
fn qr_code(address: &str) -> Option<(usize, String)> {
    let code = QrCode::with_error_correction_level(address, EcLevel::L).ok()?;
    let (width, mut path) = (code.width(), String::new());
    for (index, color) in code.into_colors().into_iter().enumerate() {
        let (x, y) = (QUIET_ZONE + index % width, QUIET_ZONE + index / width);
        if color == Color::Dark {
            write!(path, "M{x} {y}h1v1h-1z").ok()?;
        }
    }
    Some((width + 2 * QUIET_ZONE, path))
}
