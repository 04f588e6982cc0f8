use yew::prelude::*;

use crate::{
    components::{remark_style, widgets::Button},
    effects::{Store, use_store},
    platform::{page, sharing},
    store::{
        Notice, Pick, Spot,
        puzzle::{Action, Exercise, LESSONS, Phase, Source},
    },
    text::sentences,
};

/// The task, what came of the last move, and what can be done next.
#[component]
pub fn TaskPanel() -> Html {
    let store = use_store();
    html! {
        <section id="task" class={classes!("panel", remark_style::sheet())} aria-label={store.text.puzzle()}>
            if let Some(exercise) = store.exercise() {
                { task(&store, exercise) }
            } else if store.ui.failures.is_empty() {
                <p class="remark">{ store.text.reading() }</p>
            }
        </section>
    }
}

fn task(store: &Store, exercise: &Exercise) -> Html {
    let (text, puzzle, is_solved) = (
        store.text,
        &exercise.puzzle,
        exercise.phase == Phase::Solved,
    );
    let mood = match exercise.phase {
        Phase::Solved => "works",
        Phase::Refuted => "fails",
        _ => "",
    };
    let feedback = sentences(
        exercise
            .feedback
            .iter()
            .map(|event| text.event(event, store)),
    );
    let is_last_lesson = Some(exercise.source) == LESSONS.last().map(Source::Lesson);
    let (more, href) = match exercise.source {
        Source::Lesson(lesson) => (text.in_the_guide(), format!("#guide/{}", lesson.topic)),
        _ => (text.all_puzzles(), "#puzzles".into()),
    };
    let (address, sharer) = (
        page::address_with(&store.activity.fragment().unwrap_or_default()),
        store.clone(),
    );
    let copy_link = move |_| {
        let store = sharer.clone();
        sharing::when_settled(sharing::copy_text(&address), move |it| {
            store.tell(it.map_or(Notice::CopyFailed, |_| Notice::LinkCopied));
        });
    };
    html! {
        <>
            <div class={classes!("remark", mood)}>
                <h3>{ if is_solved { text.solved().into() } else { text.task_title(puzzle) } }</h3>
                <p>{ if feedback.is_empty() { text.task_details(exercise) } else { feedback.clone() } }</p>
            </div>
            <div class="row">
                <Button label={text.hint()} enabled={!is_solved} onclick={store.on(Action::Hint)} />
                <Button label={text.solution()} onclick={store.on(Action::Solution)} />
                <Button label={text.retry()} onclick={store.on_then_focus(Action::Restart, Spot::Board)} />
                if is_last_lesson {
                    <a class={classes!("button", is_solved.then_some("primary"))} href="#puzzles">{ text.done() }</a>
                } else {
                    <Button label={text.next_puzzle()} class={is_solved.then_some("primary")} onclick={store.on_then_focus(Action::Open(Pick::Next), Spot::Board)} />
                }
            </div>
            <div class="foot">
                <a {href}>{ more }</a>
                if let Some((old, new)) = exercise.rated { <b>{ text.rating_now(&new, &format!("{:+}", i32::from(new) - i32::from(old))) }</b> }
                <Button label={text.copy_link()} class="quiet" onclick={copy_link} />
            </div>
            if is_last_lesson && is_solved { <p>{ text.course_finished() }</p> }
            if exercise.is_at_stake(&store.profile.progress) { <p class="note">{ text.help_costs_rating() }</p> }
            if exercise.is_scored && puzzle.rating > 0 {
                <p class="note">{ text.puzzle_about(&text.motif(&puzzle.motif), &puzzle.rating) }</p>
            } else if !feedback.is_empty() && !is_solved {
                <p class="note">{ text.task_details(exercise) }</p>
            }
        </>
    }
}
