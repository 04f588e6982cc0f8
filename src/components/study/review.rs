use yew::prelude::*;

use super::graph::Graph;
use crate::{
    components::widgets::Button,
    effects::use_store,
    store::{
        Spot,
        study::{Action, Attempt, Reviewing},
    },
    text::Remark,
};

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub reviewing: Reviewing,
}

/// One moment at a time. It asks first, and tells when the player wants.
#[component]
pub fn ReviewPanel(ReviewProps { reviewing }: &ReviewProps) -> Html {
    let store = use_store();
    let (text, view, report) = (store.text, &store.view, &reviewing.report);
    let (insights, case) = (report.insights(), report.case(view.step));
    let remark = text.remark(reviewing, view).unwrap_or_else(|| Remark {
        title: if report.is_finished {
            text.review()
        } else {
            text.reviewing()
        }
        .into(),
        words: text.step(view, report.standings()),
        ..Remark::default()
    });
    let works = matches!(&reviewing.attempt, Some(Attempt::Judged(_, answer)) if answer.works());
    let is_settled = works || case.is_none() || reviewing.attempt == Some(Attempt::Told);
    let has_next = insights.iter().any(|it| it.step() != view.step);
    let mistake = case.and_then(|it| it.moment.mistake.as_ref());
    html! {
        <>
            <div class={classes!("remark", works.then_some("works"))}>
                <p class="note">{ remark.place }</p><h3>{ remark.title }</h3><p>{ remark.words }</p>
            </div>
            <div class="row">
                <Button label={text.try_again()} class={(!is_settled).then_some("primary")} enabled={case.is_some()} onclick={store.on_then_focus(Action::TryAgain, Spot::Board)} />
                <Button label={text.show_me()} enabled={case.is_some()} onclick={store.on(Action::Tell)} />
                <Button label={text.next_moment()} class={(is_settled && has_next).then_some("primary")} enabled={has_next} onclick={store.on(Action::NextMoment)} />
            </div>
            <Graph report={report.clone()} />
            if !report.is_finished {
                <div class="foot">
                    <progress aria-label={text.reviewing()} max={report.standings().len().max(1).to_string()} value={report.done().to_string()} />
                    <Button label={text.cancel()} class="quiet" onclick={store.on(Action::StopReview)} />
                </div>
            } else if insights.is_empty() {
                <p>{ text.review_finished(&0) }</p>
            }
            if let Some((id, title)) = mistake.map(|it| text.mistake_topic(it)) {
                <a href={format!("#guide/{id}")}>{ title }</a>
            }
            <p class="note">{ remark.small_print }</p>
        </>
    }
}
