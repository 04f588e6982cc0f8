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
                for it in chapters(text) { <li><a class="button" href={format!("#guide/{}", it.id)}>{ it.title }</a></li> }
                <li><a class="button" href={LESSONS[0].address()}>{ text.lessons() }</a></li>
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
        font-size: 1rem;
        line-height: 1.5;
        section { display: grid; gap: 0.75rem; margin-top: 1rem; }
        h3 { font: var(--heading); }
        h4 { margin-bottom: 0.25rem; font: var(--name); }
        .contents a { font-size: 0.9375rem; font-weight: 500; color: var(--ink); }
        .topic, section > p { padding: 1rem; border-radius: var(--card-radius); background: var(--surface); box-shadow: var(--lift); }
        .topic { display: flex; flex-wrap: wrap; align-items: start; justify-content: center; gap: 0.75rem 1.5rem; }
        .topic div { flex: 1 1 18rem; }
        img { width: 19rem; max-width: 100%; height: auto; border-radius: var(--radius); }
        "#
    )
}
