//! The guide and FAQ.

mod chapters;
mod diagram;

use yew::prelude::*;

use self::chapters::{Part, chapters};
use super::widgets::{block, link, words};
use crate::{
    platform::{focus, page},
    store::LESSONS,
    text,
};

#[component]
pub fn Guide() -> Html {
    // Ids are the addresses, `#guide/threats`, so the browser follows links within the guide.
    use_effect_with((), |()| {
        page::after_paint(|| focus::move_to(&format!("[id='{}']", page::fragment())));
    });
    let contents = chapters()
        .into_iter()
        .map(|(id, title, _)| block("li", "", link(format!("#guide/{id}"), title)));
    let lessons = link(LESSONS[0].address(), text::lessons());
    let contents = contents.chain([block("li", "", lessons)]);
    let chapters = chapters().into_iter().map(|(id, title, parts)| {
        html! {
            <section>
                <h3 id={format!("guide/{id}")} tabindex="-1">{ title }</h3>
                { for parts.into_iter().map(part) }
            </section>
        }
    });
    html! {
        <article class={classes!("page", style())}>
            <h2 tabindex="-1">{ text::guide_title() }</h2>
            { block("ul", "row contents", contents.collect()) }
            { for chapters }
        </article>
    }
}

fn part(part: Part) -> Html {
    match part {
        Part::Text(text) => words("p", "", text),
        Part::Topic {
            id,
            title,
            text,
            diagram,
        } => html! {
            <div class="topic">
                <div>
                    <h4 id={format!("guide/{id}")} tabindex="-1">{ title }</h4>
                    { words("p", "", text) }
                </div>
                { diagram.map(|diagram| diagram.html()) }
            </div>
        },
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        line-height: 1.6;
        section { display: grid; gap: 1rem; margin-top: 1.25rem; }
        h3 { padding-top: 1rem; border-top: 1px solid var(--line); font-size: 1.375rem; }
        h4 { font-size: 1.0625rem; }
        .contents { gap: 0 1.25rem; }
        .contents a { display: flex; align-items: center; min-width: 44px; min-height: 44px; }
        .topic { display: flex; flex-wrap: wrap; align-items: start; gap: 0.5rem 1.5rem; }
        .topic div { flex: 1 1 18rem; }
        img { width: 19rem; max-width: 100%; height: auto; border-radius: 0.5rem; box-shadow: 0 1px 4px #0004; }
        "#
    )
}
