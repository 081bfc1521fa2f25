//! Tones from Web Audio, and speech from a voice on the device. Nothing is fetched.

use std::{cell::RefCell, cmp::Reverse};

use gloo::utils::window;
use hunch::activity::{Sound, Tone};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{
    AudioContext, GainNode, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice,
};

use super::language;

const LOUDNESS: f32 = 0.12;
/// In seconds: between a tone's notes, and how long a note and a tick ring.
const BEAT: f64 = 0.11;
const NOTE: f64 = 0.3;
const TICK: f64 = 0.02;
/// In hertz, for the left field and the right.
const TICK_PITCHES: [f32; 2] = [880.0, 1320.0];

thread_local! {
    /// Made at the first sound, which follows a tap. A browser allows none before that.
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    /// What the last sound plays through, so that the next can cut it off.
    static CHANNEL: RefCell<Option<GainNode>> = const { RefCell::new(None) };
}

/// In hertz.
fn notes(tone: Tone) -> &'static [f32] {
    match tone {
        Tone::Step => &[440.0],
        Tone::Right => &[523.0, 784.0],
        Tone::Gentle => &[392.0, 440.0],
        Tone::Win => &[523.0, 659.0, 784.0, 1047.0],
    }
}

pub fn play(sound: &Sound) {
    _ = play_tones(sound);
    speak(&sound.speech);
}

fn play_tones(sound: &Sound) -> Result<(), JsValue> {
    let context = CONTEXT.take().map_or_else(AudioContext::new, Ok)?;
    CONTEXT.replace(Some(context.clone()));
    _ = context.resume();
    let channel = context.create_gain()?;
    channel.connect_with_audio_node(&context.destination())?;
    if let Some(last) = CHANNEL.replace(Some(channel.clone())) {
        last.disconnect()?;
    }

    let beats = (0..).map(|beat| f64::from(beat) * BEAT);
    let tone =
        sound.tone.map_or(&[][..], notes).iter().zip(beats).map(|(&pitch, at)| (pitch, at, NOTE));
    let ticks = sound
        .ticks
        .iter()
        .map(|tick| (TICK_PITCHES[tick.field % 2], f64::from(tick.at_ms) / 1000.0, TICK));
    let now = context.current_time() + 0.02;
    for (pitch, after, length) in tone.chain(ticks) {
        let (wave, fade) = (context.create_oscillator()?, context.create_gain()?);
        wave.frequency().set_value(pitch);
        fade.gain().set_value_at_time(LOUDNESS, now + after)?;
        fade.gain().exponential_ramp_to_value_at_time(0.001, now + after + length)?;
        wave.connect_with_audio_node(&fade)?.connect_with_audio_node(&channel)?;
        wave.start_with_when(now + after)?;
        wave.stop_with_when(now + after + length)?;
    }
    Ok(())
}

pub fn synthesis() -> Option<SpeechSynthesis> {
    let found = Reflect::get(&window(), &"speechSynthesis".into()).ok()?;
    found.is_truthy().then(|| found.unchecked_into())
}

/// A voice for the page's language that sends the text nowhere. One of its own region comes first:
/// Hong Kong's would read Mandarin as Cantonese.
pub fn voice() -> Option<SpeechSynthesisVoice> {
    let locale = language::locale();
    let likeness = |voice: &SpeechSynthesisVoice| {
        let is_same = |(one, other): &(&str, &str)| one.eq_ignore_ascii_case(other);
        voice.lang().split(['-', '_']).zip(locale.split('-')).take_while(is_same).count()
    };
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into);
    let able =
        voices.filter(|voice: &SpeechSynthesisVoice| voice.local_service() && likeness(voice) > 0);
    able.min_by_key(|voice| Reverse(likeness(voice)))
}

fn speak(text: &str) -> Option<()> {
    let (synthesis, voice) = (synthesis()?, voice()?);
    synthesis.cancel();
    let utterance =
        SpeechSynthesisUtterance::new_with_text(text).ok().filter(|_| !text.is_empty())?;
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&voice.lang());
    synthesis.speak(&utterance);
    Some(())
}
