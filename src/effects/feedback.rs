//! Plays the cues that are not words: sounds, haptics and moves of focus.

use yew::prelude::*;

use super::Store;
use crate::{
    platform::{
        audio::{Note, Speaker},
        focus::{self, FocusKeeper},
        page,
    },
    store::{Cue, Sound, Spot},
};

#[hook]
pub fn use_feedback(store: &Store) {
    let seen = use_mut_ref(|| 0);
    let speaker = use_mut_ref(Speaker::default);
    let focus_keeper = use_memo((), |()| FocusKeeper::new());
    use_effect_with(store.clone(), move |store| {
        // Opening the audio device is slow, and must not hold up a frame.
        let play = |notes: Vec<Note>| {
            let speaker = speaker.clone();
            page::after_paint(move || speaker.borrow_mut().play(&notes));
        };
        for cue in store.cues.since(seen.replace(store.cues.count())) {
            match *cue {
                Cue::Play(sound) if store.settings().sound => play(notes(sound)),
                Cue::ExpectSound if store.settings().sound => play(Vec::new()),
                Cue::Buzz if store.settings().sound => page::vibrate(8),
                Cue::Focus(spot) => {
                    // From the top, the whole board is in view beside whatever takes focus.
                    if spot != Spot::Command {
                        page::scroll_to_top();
                    }
                    focus::move_to(selector(spot));
                }
                _ => {}
            }
        }
        focus_keeper.rescue(selector(Spot::Board));
    });
}

fn selector(spot: Spot) -> &'static str {
    match spot {
        Spot::Board => focus::GRID_CURSOR,
        Spot::Coach => "#coach",
        Spot::Command => "#command",
        Spot::Setup => "#setup input:checked",
    }
}

fn notes(sound: Sound) -> Vec<Note> {
    let note = |hertz, volume, delay, length| Note {
        hertz,
        volume,
        delay,
        length,
    };
    let tune = |pitches: &[f32], beat: f64| {
        let beats = (1..).map(|count| 0.1 + beat * f64::from(count));
        let timed = pitches.iter().zip(beats);
        timed
            .map(|(&hertz, delay)| note(hertz, 0.14, delay, 0.6))
            .collect()
    };
    match sound {
        // Slate on wood: a low knock under two quick, unrelated overtones.
        Sound::Stone => vec![
            note(310.0, 0.3, 0.0, 0.11),
            note(1130.0, 0.2, 0.0, 0.05),
            note(2710.0, 0.08, 0.0, 0.03),
        ],
        Sound::Win => tune(&[523.3, 659.3, 784.0, 1046.5], 0.1),
        Sound::Loss => tune(&[440.0, 349.2, 293.7], 0.16),
        Sound::Draw => tune(&[440.0, 440.0], 0.16),
    }
}
