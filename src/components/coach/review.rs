use yew::prelude::*;

use super::graph::Graph;
use crate::{
    components::widgets::{block, button, button_row, link, words},
    effects::Store,
    speech,
    store::{Action, Attempt, Coach, Insight, Spot, Step},
    text,
};

pub fn sheet(store: &Store) -> Html {
    let report = &store.coaching.report;
    let (insight, attempt) = (store.insight(), store.coaching.attempt.as_ref());
    let remark = store.remark().unwrap_or_default();
    let (class, title, message) = match (insight, attempt) {
        (_, Some(Attempt::Choosing)) => ("remark", text::your_try(), speech::challenge(store)),
        (_, Some(Attempt::Judging(_))) => ("remark", text::thinking_headline(), String::new()),
        (_, Some(Attempt::Judged { works: true, .. })) => {
            ("remark works", text::try_works(), remark.words)
        }
        (_, Some(Attempt::Judged { .. })) => ("remark", text::try_fails(), remark.words),
        (Some(insight), None) => ("remark", &*insight.title, remark.words),
        (None, None) if report.is_finished => ("remark", text::review(), speech::step(store)),
        (None, None) => ("remark", text::reviewing(), speech::step(store)),
    };
    let said = [words("h3", "", title.to_owned()), words("p", "", message)];
    let topic = insight.and_then(|insight| insight.topic.clone());
    let moments = report.insights.iter().map(|insight| moment(store, insight));
    html! {
        <>
            { block("div", class, said.into_iter().collect()) }
            { buttons(store) }
            <Graph />
            if !report.is_finished {
                <progress
                    aria-label={text::reviewing()}
                    max={report.standings.len().max(1).to_string()}
                    value={report.done.to_string()}
                />
            } else if report.insights.is_empty() {
                { words("p", "", text::review_finished(&0)) }
            }
            if let Some((id, title)) = topic { { link(format!("#guide/{id}"), title) } }
            { words("p", "note", remark.small_print) }
            if report.insights.len() > 1 { { block("ul", "moments", moments.collect()) } }
        </>
    }
}

fn buttons(store: &Store) -> Html {
    let can_try = store
        .insight()
        .is_some_and(|insight| insight.challenge.is_some());
    let try_again = store.on_then_focus(Action::Coach(Coach::TryAgain), Spot::Board);
    let try_again = button(text::try_again(), try_again);
    let report = &store.coaching.report;
    let other = match store.coaching.attempt {
        Some(_) => button(
            text::show_answer(),
            store.on(Action::View(Step::To(store.step()))),
        ),
        None if !report.is_finished => button(text::cancel(), store.on(Action::Coach(Coach::Stop))),
        None => button(
            text::next_moment(),
            store.on(Action::Coach(Coach::NextMoment)),
        )
        .enabled(report.insights.len() > usize::from(store.insight().is_some())),
    };
    button_row([try_again.primary().enabled(can_try), other])
}

fn moment(store: &Store, insight: &Insight) -> Html {
    let show = button(
        insight.title.clone(),
        store.on(Action::View(Step::To(insight.step))),
    );
    let class = if insight.is_proved {
        "button"
    } else {
        "button opinion"
    };
    block(
        "li",
        "",
        show.class(class)
            .pressed(insight.step == store.step())
            .html(),
    )
}
