//! Decides what the status region says, and when.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::store::Store;
use crate::text::Utterance;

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
        let events = match !store.has(store.activity.download()) {
            true => &[],
            false => store.ui.events_since(seen.replace(store.ui.event_count())),
        };
        events
            .iter()
            .for_each(|event| gathered.hear(event, store, store.text));
        // A dialog hides the status, so what happens behind it is said when it closes.
        let is_held = gathered.is_empty() || store.ui.dialog.is_some();
        let must_wait = gathered.awaits_reply(store);
        drop(gathered);

        let (store, speak) = (store.clone(), speak.clone());
        let flush = move || {
            let words = utterance.borrow_mut().take(&store, store.text);
            speak.emit(words);
        };
        let mut timer = None;
        match (is_held, must_wait) {
            (true, _) => {}
            (false, true) => timer = Some(Timeout::new(JOIN_MS, flush)),
            (false, false) => flush(),
        }
        move || drop(timer)
    });

    let thinking = store.text.thinking();
    use_effect_with(store.job().filter(|_| store.is_thinking()), move |search| {
        let say = move || speak.emit(thinking.to_owned());
        let timer = search.as_ref().map(|_| Timeout::new(SAY_THINKING_MS, say));
        move || drop(timer)
    });
    (*spoken).clone()
}
