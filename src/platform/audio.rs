//! Synthesized notes.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

/// A sine wave that is struck, and dies away.
pub struct Note {
    pub hertz: f32,
    pub volume: f32,
    /// Seconds from now.
    pub delay: f64,
    pub length: f64,
}

/// Opens the audio device on first use, because browsers allow that only after a gesture.
#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Plays what it can. A device with no sound stays silent.
    pub fn play(&mut self, notes: &[Note]) {
        if self.0.is_none() {
            self.0 = AudioContext::new().ok();
        }
        let Some(context) = &self.0 else { return };
        if context.state() != AudioContextState::Running {
            let _ = context.resume();
        }
        for note in notes {
            let _ = strike(context, note);
        }
    }
}

fn strike(context: &AudioContext, note: &Note) -> Result<(), JsValue> {
    const ATTACK: f64 = 0.003;
    const SILENT: f32 = 0.0001;
    let start = context.current_time() + note.delay;
    let envelope = context.create_gain()?;
    let gain = envelope.gain();
    gain.set_value_at_time(SILENT, start)?;
    gain.linear_ramp_to_value_at_time(note.volume, start + ATTACK)?;
    gain.exponential_ramp_to_value_at_time(SILENT, start + note.length)?;
    envelope.connect_with_audio_node(&context.destination())?;

    let wave = context.create_oscillator()?;
    wave.frequency().set_value(note.hertz);
    wave.connect_with_audio_node(&envelope)?;
    wave.start_with_when(start)?;
    wave.stop_with_when(start + note.length)
}
