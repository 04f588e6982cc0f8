use yew::prelude::*;

use super::graph::Graph;
use crate::{
    components::widgets::Button,
    effects::use_store,
    store::{
        Spot, Step,
        study::{Action, Attempt, Insight, Reviewing},
    },
    text::Remark,
};

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub reviewing: Reviewing,
}

#[component]
pub fn ReviewPanel(ReviewProps { reviewing }: &ReviewProps) -> Html {
    let store = use_store();
    let (text, view, report) = (store.text, &store.view, &reviewing.report);
    let (insights, here) = (report.insights(), report.insight(view.step));
    let moment = here.and_then(Insight::moment);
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
    let (label, action, enabled) = match reviewing.attempt {
        Some(_) => (text.show_answer(), Action::Step(Step::To(view.step)), true),
        None if !report.is_finished => (text.cancel(), Action::StopReview, true),
        None => (
            text.next_moment(),
            Action::NextMoment,
            insights.len() > here.iter().len(),
        ),
    };
    html! {
        <>
            <div class={classes!("remark", works.then_some("works"))}><h3>{ remark.title }</h3><p>{ remark.words }</p></div>
            <div class="row">
                <Button label={text.try_again()} class="primary" enabled={moment.is_some()} onclick={store.on_then_focus(Action::TryAgain, Spot::Board)} />
                <Button {label} {enabled} onclick={store.on(action)} />
            </div>
            <Graph report={report.clone()} />
            if !report.is_finished {
                <progress aria-label={text.reviewing()} max={report.standings().len().max(1).to_string()} value={report.done().to_string()} />
            } else if insights.is_empty() {
                <p>{ text.review_finished(&0) }</p>
            }
            if let Some((id, title)) = moment.and_then(|it| it.mistake.as_ref()).map(|it| text.mistake_topic(it)) {
                <a href={format!("#guide/{id}")}>{ title }</a>
            }
            <p class="note">{ remark.small_print }</p>
            if insights.len() > 1 {
                <ul class="moments">
                    for insight in insights {
                        <li>
                            <Button
                                label={text.insight(insight, report, &view.whole).title}
                                class={matches!(insight, Insight::Slip(_)).then_some("opinion")}
                                pressed={insight.step() == view.step}
                                onclick={store.on(Action::Step(Step::To(insight.step())))}
                            />
                        </li>
                    }
                </ul>
            }
        </>
    }
}
