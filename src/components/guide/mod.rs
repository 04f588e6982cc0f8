//! The guide and FAQ.

mod chapters;
mod diagram;

use yew::prelude::*;

use self::{chapters::chapters, diagram::DIAGRAMS};
use crate::{
    platform::{focus, page},
    store::puzzle::LESSONS,
    text::Text,
};

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub text: Text,
}

#[component]
pub fn Guide(&GuideProps { text }: &GuideProps) -> Html {
    // Ids are the addresses, `#guide/threats`, so the browser follows links within the guide.
    use_effect_with((), |()| {
        page::after_paint(|| focus::move_to(&format!("[id='{}']", page::fragment())));
    });
    html! {
        <article class={classes!("page", style())}>
            <h2 tabindex="-1">{ text.guide_title() }</h2>
            <ul class="row contents">
                for it in chapters(text) { <li><a href={format!("#guide/{}", it.id)}>{ it.title }</a></li> }
                <li><a href={LESSONS[0].address()}>{ text.lessons() }</a></li>
            </ul>
            for chapter in chapters(text) {
                <section>
                    <h3 id={format!("guide/{}", chapter.id)} tabindex="-1">{ chapter.title }</h3>
                    for words in chapter.paragraphs { <p>{ words }</p> }
                    for (id, title, words) in chapter.topics {
                        <div class="topic">
                            <div><h4 id={format!("guide/{id}")} tabindex="-1">{ title }</h4><p>{ words }</p></div>
                            { DIAGRAMS.iter().find(|it| it.topic == id).map(|it| it.html(text)) }
                        </div>
                    }
                </section>
            }
        </article>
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
