//! The panel under or beside the board, while a game is replayed or reviewed.

mod graph;
mod review;

use yew::prelude::*;

use self::review::ReviewPanel;
use super::{icons, prompt::Prompt, remark_style, widgets::Button};
use crate::{
    effects::Store,
    store::study::{Action, Study, Tool},
};

pub fn study_panel(store: &Store, study: &Study) -> Html {
    let (text, header) = (store.text, &study.session.header);
    let (title, contents) = match study.tool.clone() {
        Tool::Review(reviewing) => (text.review(), html!(<ReviewPanel {reviewing} />)),
        Tool::Replay => {
            let about = [
                header.title.clone(),
                text.players_of(header),
                header.date.clone(),
                header.comment.clone(),
            ];
            let about = Some(text.dotted(about.into_iter().flatten())).filter(|it| !it.is_empty());
            return html!(<Prompt message={about.unwrap_or(text.studying_record().into())} leaves=true />);
        }
    };
    html! {
        <section id="coach" class={classes!("panel", remark_style::sheet())} tabindex="-1" aria-label={title}>
            <h2 class="spoken">{ title }</h2>
            { contents }
            <Button label={text.done()} class="close" icon={icons::CLOSE} icon_only=true onclick={store.on(Action::Close)} />
        </section>
    }
}
