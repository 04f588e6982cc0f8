use std::fmt::Write;

use gomoku_coach::Standing;
use gomoku_rules::Color;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    effects::use_store,
    store::{
        Step,
        study::{Action, Report},
    },
};

#[derive(PartialEq, Properties)]
pub struct GraphProps {
    pub report: Report,
}

/// Who was winning: up for Black and down for White, solid where proved and pale where opinion.
/// An unseen slider lies over it, so it scrubs by finger, mouse, key and screen reader alike.
#[component]
pub fn Graph(GraphProps { report }: &GraphProps) -> Html {
    let store = use_store();
    let (text, total, step) = (store.text, store.view.whole.moves().len(), store.view.step);
    let mut bars =
        ["black", "white", "black opinion", "white opinion"].map(|class| (class, String::new()));
    for (index, standing) in report.standings().iter().enumerate() {
        let (bar, end) = match *standing {
            Some(Standing::Won(Color::Black)) => (0, 0),
            Some(Standing::Won(Color::White)) => (1, 100),
            Some(Standing::Opinion(chance)) => (if chance >= 50 { 2 } else { 3 }, 100 - chance),
            Some(Standing::Drawn) | None => continue,
        };
        let _ = write!(bars[bar].1, "M{index} 50V{end}h1V50z");
    }
    let moments = report
        .insights()
        .into_iter()
        .map(|insight| format!("M{}.5 50h0", insight.step()));
    let overlays = [
        ("axis", format!("M0 50H{}", total + 1)),
        ("now", format!("M{step}.5 0V100")),
        ("moment", moments.collect()),
    ];
    let oninput = store.on_some(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        Some(Action::Step(Step::To(slider.value().parse().ok()?)))
    });
    html! {
        <div class={style()}>
            <input
                type="range"
                min="0"
                max={total.to_string()}
                value={step.to_string()}
                aria-label={text.graph()}
                aria-valuetext={text.step(&store.view, report.standings())}
                {oninput}
            />
            <svg viewBox={format!("0 0 {} 100", total + 1)} preserveAspectRatio="none" aria-hidden="true">
                for (class, d) in bars.into_iter().chain(overlays) { <path {class} {d} /> }
            </svg>
            <p class="note">{ text.graph_key() }</p>
            <p class="spoken">{ text.graph_summary(report.standings()) }</p>
        </div>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        position: relative;
        svg, input { display: block; width: 100%; height: 3.5rem; }
        svg { border-radius: 0.375rem; background: #b99256; forced-color-adjust: none; }
        input { position: absolute; z-index: 1; opacity: 0; cursor: pointer; appearance: none; touch-action: pan-y; }
        input::-webkit-slider-thumb { width: 2px; height: 3.5rem; appearance: none; }
        input::-moz-range-thumb { width: 2px; height: 3.5rem; border: 0; }
        input:focus-visible + svg { outline: 3px solid var(--accent); outline-offset: 2px; }
        path { vector-effect: non-scaling-stroke; }
        .black { fill: #111; }
        .white { fill: #fff; }
        path.opinion { opacity: 0.4; }
        .axis { stroke: #3f2a10; }
        .now { stroke: #ffd54d; stroke-width: 3; }
        .moment { stroke: #d8281c; stroke-width: 9; stroke-linecap: round; }
        .note { padding-top: 0.125rem; font-size: 0.75rem; }
        "#
    )
}
