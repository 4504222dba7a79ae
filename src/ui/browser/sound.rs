//! Short sounds, synthesised from a few notes each.

use super::memory::Preference;
use leptos::prelude::{TimeoutHandle, window_event_listener_untyped};
use std::cell::{Cell, OnceCell};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

/// After this long in silence the audio device is given back, as it drains a battery and keeps a TV's speakers on.
const SILENCE_MILLISECONDS: u32 = 15_000;

/// Pitches in hertz, played one after the other.
#[derive(Clone, Copy)]
pub struct Sound {
    notes: &'static [u16],
    milliseconds_each: u8,
    wave: OscillatorType,
}

impl Sound {
    pub const PICK: Self = Self::bell(&[880], 40);
    pub const DRAW: Self = Self::bell(&[1319], 25);
    pub const GIFT: Self = Self::bell(&[659, 880, 1175], 55);
    pub const DISCARD: Self = Self::bell(&[523, 349], 60);
    pub const STEP: Self = Self::drum(&[262, 392], 70);
    pub const HOME: Self = Self::drum(&[523, 659, 784, 1047], 95);
    pub const THEFT: Self = Self::drum(&[196, 185, 147], 100);
    pub const LOOT: Self = Self::bell(&[988, 1319], 80);
    pub const REFUSAL: Self = Self::drum(&[165, 139], 80);
    pub const TURN: Self = Self::bell(&[784, 1047], 110);
    pub const LEAD: Self = Self::drum(&[440, 554, 659, 880], 60);
    pub const LAST_ROUND: Self = Self::bell(&[1568, 1175, 1568, 1175, 1568], 120);
    pub const VICTORY: Self = Self::drum(&[523, 523, 784, 659, 784, 1047, 1319], 130);

    const fn bell(notes: &'static [u16], milliseconds_each: u8) -> Self {
        Self { notes, milliseconds_each, wave: OscillatorType::Sine }
    }

    const fn drum(notes: &'static [u16], milliseconds_each: u8) -> Self {
        Self { notes, milliseconds_each, wave: OscillatorType::Triangle }
    }

    pub fn play(self) {
        // Making the notes takes long enough to delay the picture.
        super::after_frame(move || {
            if let Some(speaker) = speaker().filter(|_| Preference::SOUND.is_on()) {
                open(&speaker);
                _ = self.schedule(&speaker);
            }
        });
    }

    fn schedule(self, speaker: &AudioContext) -> Result<(), JsValue> {
        let length = f64::from(self.milliseconds_each) / 1000.0;
        for (index, &note) in self.notes.iter().enumerate() {
            let start = speaker.current_time() + index as f64 * length;
            let voice = speaker.create_oscillator()?;
            let volume = speaker.create_gain()?;
            voice.set_type(self.wave);
            voice.frequency().set_value(note.into());
            volume.gain().set_value_at_time(0.12, start)?;
            volume.gain().exponential_ramp_to_value_at_time(0.001, start + 3.0 * length)?;
            voice.connect_with_audio_node(&volume)?.connect_with_audio_node(&speaker.destination())?;
            voice.start_with_when(start)?;
            voice.stop_with_when(start + 3.0 * length)?;
        }
        Ok(())
    }
}

thread_local! {
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    /// The wait after which the speaker is suspended.
    static SILENCE: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

fn speaker() -> Option<AudioContext> {
    SPEAKER.with(|speaker| speaker.get().cloned().flatten())
}

/// Browsers allow sound only once the player has touched the page, and Safari only once the finger has lifted.
pub fn wake() {
    let is_awake = speaker().is_some_and(|speaker| speaker.state() == AudioContextState::Running);
    if !is_awake && Preference::SOUND.is_on() {
        // Opening the sound card is slow, and must not hold up the answer to that touch.
        super::after(60, || {
            if let Some(speaker) = SPEAKER.with(|speaker| speaker.get_or_init(new_speaker).clone()) {
                open(&speaker);
            }
        });
    }
}

fn new_speaker() -> Option<AudioContext> {
    // Sound is turned off by a click, be it a finger's or a key's.
    window_event_listener_untyped("click", |_| suspend_if_off());
    AudioContext::new().ok()
}

/// Keeps the speaker running until it has been silent for a while. The touch that woke it may have turned sound off.
fn open(speaker: &AudioContext) {
    if !Preference::SOUND.is_on() {
        return suspend();
    }
    _ = speaker.resume();
    if let Some(earlier) = SILENCE.replace(super::after(SILENCE_MILLISECONDS, suspend)) {
        earlier.clear();
    }
}

fn suspend_if_off() {
    // Later, so that the switch has heard the click.
    super::after(0, || {
        if !Preference::SOUND.is_on() {
            suspend();
        }
    });
}

fn suspend() {
    if let Some(speaker) = speaker() {
        _ = speaker.suspend();
    }
}
