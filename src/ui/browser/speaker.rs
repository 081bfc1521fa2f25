//! Tones from Web Audio, and speech from a voice on the device. Nothing is fetched.

use std::{cell::RefCell, cmp::Reverse};

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{
    AudioContext, GainNode, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice,
};

use super::language;
use crate::{
    i18n::Voice,
    sound::{Sound, Tone},
};

const LOUDNESS: f32 = 0.12;
/// In seconds: between a tone's notes, and how long a note and a tick ring.
const BEAT: f64 = 0.11;
const NOTE: f64 = 0.3;
const TICK: f64 = 0.02;
/// In hertz, for the left field and the right.
const TICK_PITCHES: [f32; 2] = [880.0, 1320.0];
/// A sentence that is spoken sooner after `cancel` can be lost.
const AFTER_CANCEL_MS: u32 = 100;
/// How often to look whether a sentence has ended.
const QUIET_MS: u32 = 250;

#[wasm_bindgen]
extern "C" {
    /// `js-sys` has this without `catch`, and a voice's tag can be anything.
    #[wasm_bindgen(catch, js_namespace = Intl, js_name = getCanonicalLocales)]
    fn canonical_locales(tag: &str) -> Result<Vec<String>, JsValue>;
}

thread_local! {
    /// The sentence that waits for the last one to be cancelled.
    static WAITING: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    /// Made at the first sound, which follows a tap. A browser allows none before that.
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    /// What the last sound plays through, so that the next can cut it off.
    static CHANNEL: RefCell<Option<GainNode>> = const { RefCell::new(None) };
    static RELEASE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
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

/// Cuts off whatever is still sounding, and plays this.
pub fn play(sound: &Sound) {
    _ = CHANNEL.take().map(|last| last.disconnect());
    let is_silent = *sound == Sound::default();
    if !is_silent {
        set_session("playback");
    }
    let seconds = if is_silent { 0.0 } else { play_tones(sound).unwrap_or_default() };
    speak(&sound.speech);
    release_when_quiet((seconds * 1000.0) as u32);
}

/// Only `playback` is heard past an iPhone's silent switch, and it pauses all other audio.
fn set_session(kind: &str) {
    let session = Reflect::get(&window().navigator(), &"audioSession".into());
    _ = session.and_then(|session| Reflect::set(&session, &"type".into(), &kind.into()));
}

/// Gives the audio session up after this long, or later if a sentence is still being spoken.
fn release_when_quiet(milliseconds: u32) {
    let Some(context) = CONTEXT.with_borrow(Clone::clone) else { return };
    RELEASE.set(Some(Timeout::new(milliseconds + QUIET_MS, move || {
        if synthesis().is_some_and(|it| it.speaking() || it.pending()) {
            return release_when_quiet(0);
        }
        _ = context.suspend();
        set_session("auto");
    })));
}

/// Returns how many seconds they last.
fn play_tones(sound: &Sound) -> Result<f64, JsValue> {
    let context = CONTEXT.take().map_or_else(AudioContext::new, Ok)?;
    CONTEXT.replace(Some(context.clone()));
    _ = context.resume();
    let channel = context.create_gain()?;
    channel.connect_with_audio_node(&context.destination())?;
    CHANNEL.set(Some(channel.clone()));

    let beats = (0..).map(|beat| f64::from(beat) * BEAT);
    let tone =
        sound.tone.map_or(&[][..], notes).iter().zip(beats).map(|(&pitch, at)| (pitch, at, NOTE));
    let ticks = sound
        .ticks
        .iter()
        .map(|tick| (TICK_PITCHES[tick.field % 2], f64::from(tick.at_ms) / 1000.0, TICK));
    let (now, mut seconds) = (context.current_time() + 0.02, 0.0_f64);
    for (pitch, after, length) in tone.chain(ticks) {
        let (wave, fade) = (context.create_oscillator()?, context.create_gain()?);
        wave.frequency().set_value(pitch);
        fade.gain().set_value_at_time(LOUDNESS, now + after)?;
        fade.gain().exponential_ramp_to_value_at_time(0.001, now + after + length)?;
        wave.connect_with_audio_node(&fade)?.connect_with_audio_node(&channel)?;
        wave.start_with_when(now + after)?;
        wave.stop_with_when(now + after + length)?;
        seconds = seconds.max(after + length);
    }
    Ok(seconds)
}

pub fn synthesis() -> Option<SpeechSynthesis> {
    let found = Reflect::get(&window(), &"speechSynthesis".into()).ok()?;
    found.is_truthy().then(|| found.unchecked_into())
}

/// The best voice for the page's language that sends the text nowhere.
pub fn voice() -> Option<SpeechSynthesisVoice> {
    let locale = language::locale();
    let ranked = |voice: SpeechSynthesisVoice| {
        let (tag, is_default) = (voice.lang(), voice.default());
        let language = canonical_locales(tag.split(['-', '_']).next()?).ok()?.pop()?;
        let rank = Voice { name: voice.name(), tag, language, is_default }.rank(&locale)?;
        voice.local_service().then_some((Reverse(rank), voice))
    };
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into);
    Some(voices.filter_map(ranked).min_by(|one, other| one.0.cmp(&other.0))?.1)
}

fn speak(text: &str) -> Option<()> {
    let synthesis = synthesis()?;
    let is_busy = synthesis.speaking() || synthesis.pending();
    let was_cancelled = WAITING.take().is_some();
    if is_busy {
        synthesis.cancel();
    }
    (!text.is_empty()).then_some(())?;
    let (utterance, voice) = (SpeechSynthesisUtterance::new_with_text(text).ok()?, voice()?);
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&voice.lang());
    // An iPhone starts speech only from within a tap, so it waits only when it must.
    if is_busy || was_cancelled {
        WAITING.set(Some(Timeout::new(AFTER_CANCEL_MS, move || {
            synthesis.speak(&utterance);
            WAITING.take();
        })));
    } else {
        synthesis.speak(&utterance);
    }
    Some(())
}
