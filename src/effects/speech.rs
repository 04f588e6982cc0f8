//! Decides what the status region says, and when.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Store;
use crate::{speech::Utterance, text};

/// How long a move waits for the reply, to be heard with it.
const JOIN_MS: u32 = 700;
const SAY_THINKING_MS: u32 = 2000;

/// The latest announcement, and how many there have been.
#[hook]
pub fn use_speech(store: &Store) -> (usize, String) {
    let spoken = use_state(|| (0, String::new()));
    let count = use_mut_ref(|| 0);
    let speak = use_callback(spoken.setter(), move |words: String, spoken| {
        *count.borrow_mut() += 1;
        spoken.set((*count.borrow(), words));
    });

    let seen = use_mut_ref(|| 0);
    let utterance = use_mut_ref(Utterance::default);
    use_effect_with((store.clone(), speak.clone()), move |(store, speak)| {
        let mut gathered = utterance.borrow_mut();
        let cues = store.cues.since(seen.replace(store.cues.count()));
        cues.iter().for_each(|cue| gathered.hear(cue));
        let (is_empty, must_wait) = (gathered.is_empty(), gathered.awaits_reply(store));
        drop(gathered);

        let (store, speak) = (store.clone(), speak.clone());
        let flush = move || {
            let words = utterance.borrow_mut().take(&store);
            speak.emit(words);
        };
        let mut timer = None;
        match (is_empty, must_wait) {
            (true, _) => {}
            (false, true) => timer = Some(Timeout::new(JOIN_MS, flush)),
            (false, false) => flush(),
        }
        move || drop(timer)
    });

    use_effect_with(store.is_thinking().then_some(store.ticket), move |search| {
        let say = move || speak.emit(text::thinking().to_owned());
        let timer = search.map(|_| Timeout::new(SAY_THINKING_MS, say));
        move || drop(timer)
    });
    (*spoken).clone()
}
