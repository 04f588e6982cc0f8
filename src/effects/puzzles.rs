//! Fetches the puzzles when they are first wanted.

use yew::prelude::*;

use super::Store;
use crate::{
    platform::release,
    store::{Action, Set, Train},
};

#[hook]
pub fn use_puzzles(store: &Store) {
    let dispatch = store.dispatch.clone();
    let is_wanted = store.is_training() && store.training.set == Set::Wanted;
    use_effect_with(is_wanted, move |&is_wanted| {
        if is_wanted {
            let receive = move |file: Option<String>| {
                dispatch.emit(Action::Train(Train::Receive(file.unwrap_or_default())));
            };
            release::fetch_text("puzzles.txt", std::rc::Rc::new(receive));
        }
    });
}
