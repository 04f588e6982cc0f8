use yew::prelude::*;

use crate::{
    components::{
        remark_style,
        widgets::{Button, block, button, button_row, link, words},
    },
    effects::Store,
    platform::{page, promise, sharing},
    speech,
    store::{Action, Exercise, LESSONS, Lesson, Phase, Pick, Set, Source, Spot, Train},
    text,
};

/// The task, what came of the last move, and what can be done next.
pub fn panel(store: &Store) -> Html {
    let contents = match store.exercise() {
        Some(exercise) => sheet(store, exercise),
        None if store.training.set == Set::Failed => {
            let retry = then_to_board(store, text::retry(), Train::Open(Pick::Next));
            vec![
                words("p", "", text::puzzles_failed()),
                retry.primary().html(),
            ]
        }
        None => vec![words("p", "remark", text::reading())],
    };
    html! {
        <section id="task" class={classes!("panel", remark_style::sheet())} aria-label={text::puzzle()}>
            { for contents }
        </section>
    }
}

fn sheet(store: &Store, exercise: &Exercise) -> Vec<Html> {
    let (puzzle, is_solved) = (&exercise.puzzle, exercise.phase == Phase::Solved);
    let (class, title) = match exercise.phase {
        Phase::Solved => ("remark works", text::solved().to_owned()),
        Phase::Refuted => ("remark fails", speech::task_title(puzzle)),
        _ => ("remark", speech::task_title(puzzle)),
    };
    let message = match exercise.remark.words.as_str() {
        "" => speech::task_details(exercise),
        words => words.to_owned(),
    };
    let said = [words("h3", "", title), words("p", "", message)];
    let next = then_to_board(store, text::next_puzzle(), Train::Open(Pick::Next));
    let buttons = [
        button(text::hint(), store.on(Action::Train(Train::Hint))).enabled(!is_solved),
        button(text::solution(), store.on(Action::Train(Train::Solution))),
        then_to_board(store, text::retry(), Train::Retry),
        if is_solved { next.primary() } else { next },
    ];
    let is_new = |lesson: &&Lesson| !store.shared.progress.has_finished(lesson.id);
    let more = match (exercise.source, LESSONS.iter().find(is_new)) {
        (Source::Lesson(lesson), _) => {
            link(format!("#guide/{}", lesson.topic), text::in_the_guide())
        }
        (_, Some(lesson)) => link(lesson.address(), text::lessons()),
        (_, None) => words("span", "", ""),
    };
    let is_talking = !exercise.remark.words.is_empty() && !is_solved;
    let reminder = is_talking.then(|| words("p", "note", speech::task_details(exercise)));
    let foot = [more, copy_link(store, exercise).quiet().html()];
    let about = (exercise.is_scored && puzzle.rating > 0).then(|| {
        words(
            "p",
            "note",
            text::puzzle_about(&text::motif(&puzzle.motif), &puzzle.rating),
        )
    });
    vec![
        block("div", class, said.into_iter().collect()),
        button_row(buttons),
        block("div", "foot", foot.into_iter().collect()),
        about.or(reminder).unwrap_or_default(),
    ]
}

fn then_to_board(store: &Store, label: &'static str, request: Train) -> Button {
    button(
        label,
        store.on_then_focus(Action::Train(request), Spot::Board),
    )
}

fn copy_link(store: &Store, exercise: &Exercise) -> Button {
    let (fragment, dispatch) = (exercise.fragment(), store.dispatch.clone());
    let copy = Callback::from(move |_| {
        let dispatch = dispatch.clone();
        let report =
            move |copied: Option<_>| dispatch.emit(Action::Train(Train::Shared(copied.is_some())));
        let address = page::address_with(&fragment);
        promise::settle(sharing::copy_text(&address), Box::new(report));
    });
    button(text::copy_link(), copy)
}
