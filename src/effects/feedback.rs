//! Gives events their sounds, haptics and moves of focus.

use gomoku_coach::Ruling;
use yew::prelude::*;

use super::store::Store;
use crate::{
    platform::{
        audio::{Note, Speaker},
        focus::{self, FocusKeeper},
        page,
    },
    store::{Event, GameResult, Player, Spot, online::News},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sound {
    /// Sounds are about to be needed, and the audio device is slow to open.
    Silence,
    Stone,
    Win,
    Loss,
    Draw,
    /// Time is short, or a friend wants an answer.
    Attention,
}

#[hook]
pub fn use_feedback(store: &Store) {
    let seen = use_mut_ref(|| 0);
    let speaker = use_mut_ref(Speaker::default);
    let focus_keeper = use_memo((), |()| FocusKeeper::new());
    use_effect_with(store.clone(), move |store| {
        let events = store.ui.events_since(seen.replace(store.ui.event_count()));
        let mut sounds: Vec<_> = events.iter().flat_map(sounds).copied().collect();
        sounds.dedup();
        if store.settings().sound && !sounds.is_empty() {
            // Opening the audio device is slow, and must not hold up a frame.
            let notes: Vec<_> = sounds.into_iter().flat_map(notes).collect();
            page::after_paint(move || speaker.borrow_mut().play(&notes));
            if events.iter().any(is_own_stone) {
                page::vibrate(8);
            }
        }
        for event in events {
            match *event {
                // What is typed next must not reach the board's keys.
                Event::Focus(_) if focus::is_within(selector(Spot::Command)) => {}
                Event::Focus(Spot::Coach) => focus::move_to_top(selector(Spot::Coach)),
                Event::Focus(spot) | Event::Jump(spot) => {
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

fn sounds(event: &Event) -> &'static [Sound] {
    match event {
        Event::Chose | Event::Started(_) => &[Sound::Silence],
        Event::Took(session, node) if *node == session.head => match session.result() {
            GameResult::Open => &[Sound::Stone],
            GameResult::Loss => &[Sound::Stone, Sound::Loss],
            GameResult::Draw => &[Sound::Stone, Sound::Draw],
            _ => &[Sound::Stone, Sound::Win],
        },
        Event::Ended(GameResult::Loss) => &[Sound::Loss],
        Event::Ended(GameResult::Draw) => &[Sound::Draw],
        Event::Ended(_) => &[Sound::Win],
        Event::LowTime(_) | Event::Online(News::Seated | News::Asked) => &[Sound::Attention],
        Event::Tried | Event::Judged(false) | Event::Ruled(_, Ruling::Continues(_)) => {
            &[Sound::Stone]
        }
        Event::Judged(true) | Event::Ruled(_, Ruling::Solved) => &[Sound::Win],
        Event::Ruled(_, Ruling::Slower | Ruling::Undecided) => &[],
        Event::Ruled(..) => &[Sound::Draw],
        _ => &[],
    }
}

fn is_own_stone(event: &Event) -> bool {
    let Event::Took(session, node) = event else {
        return *event == Event::Tried;
    };
    session.player_at(session.tree.parent(*node).unwrap_or_default()) == Player::Local
}

fn selector(spot: Spot) -> &'static str {
    match spot {
        Spot::Board => focus::GRID_CURSOR,
        Spot::Coach => "#coach",
        Spot::Command => "#command",
        Spot::Tree => focus::TREE_CURSOR,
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
        let beats = (0..).map(|count| 0.1 + beat * f64::from(count));
        let timed = pitches.iter().zip(beats);
        timed
            .map(|(&hertz, delay)| note(hertz, 0.14, delay, 0.6))
            .collect()
    };
    match sound {
        Sound::Silence => Vec::new(),
        // Slate on wood: a low knock under two quick, unrelated overtones.
        Sound::Stone => vec![
            note(310.0, 0.3, 0.0, 0.11),
            note(1130.0, 0.2, 0.0, 0.05),
            note(2710.0, 0.08, 0.0, 0.03),
        ],
        // A note for each of the five stones, as it lights.
        Sound::Win => tune(&[523.3, 587.3, 659.3, 784.0, 1046.5], 0.08),
        Sound::Loss => tune(&[440.0, 349.2, 293.7], 0.16),
        Sound::Draw => tune(&[440.0, 440.0], 0.16),
        Sound::Attention => tune(&[880.0, 1174.7], 0.1),
    }
}
