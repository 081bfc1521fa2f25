//! What a move sounds like. Nothing depends on it alone.

use crate::{
    picture::{CUE_MS, Picture},
    timer::Timer,
};

/// Between ticks. The quickest can just be told apart, and the slowest can be counted.
const QUICKEST_MS: u32 = 24;
const SLOWEST_MS: u32 = 240;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sound {
    pub tone: Option<Tone>,
    pub speech: String,
    pub ticks: Vec<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Step,
    Right,
    /// For a miss. It is never a buzzer.
    Gentle,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    pub at_ms: u32,
    /// Which field it belongs to, or which part of a picture. Each has a pitch of its own.
    pub field: usize,
}

impl Sound {
    pub fn new(tone: Tone, speech: String) -> Self {
        Self { tone: Some(tone), speech, ticks: Vec::new() }
    }

    /// Each field's groups in turn, in about the time of the flash. The tempo varies with the
    /// `turn`, so that the length of the ticking does not give the count away.
    pub fn of_flash(fields: &[&Picture], timer: Timer) -> Self {
        let (flash_ms, turn) = (timer.milliseconds - CUE_MS, timer.turn);
        let (mut ticks, mut at_ms) = (Vec::new(), CUE_MS);
        for (field, picture) in fields.iter().enumerate() {
            let (groups, first) = (&picture.parts, ticks.len());
            let beats = groups.iter().map(|&marks| marks as u32 + 1).sum::<u32>().max(1);
            let tempo = 100 + (turn % 60 * 37 + field as u64 * 53) as u32 % 60;
            let beat = (flash_ms / beats).clamp(QUICKEST_MS, SLOWEST_MS) * tempo / 100;
            for &marks in groups {
                ticks.extend(
                    (0..marks as u32).map(|mark| Tick { at_ms: at_ms + mark * beat, field }),
                );
                at_ms += (marks as u32 + 1) * beat;
            }
            let second_part =
                ticks[first..].iter_mut().skip(picture.second_part.unwrap_or(usize::MAX));
            second_part.for_each(|tick| tick.field += 1);
            at_ms += 2 * SLOWEST_MS;
        }
        Self { ticks, ..Self::default() }
    }
}
