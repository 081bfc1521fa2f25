use hunch::{figures::decimal, language::phrase};

use crate::components::text::numeral;

/// The values along one side of a chart.
pub struct Axis {
    min: f64,
    max: f64,
    pub(super) ticks: Vec<(f64, String)>,
}

impl Axis {
    /// Each tick is a value and its label.
    pub fn new(min: f64, max: f64, ticks: Vec<(f64, String)>) -> Self {
        Self { min, max, ticks }
    }

    /// Round steps that take in `min` and `max`, with `label` naming each.
    pub fn spanning(min: f64, max: f64, label: impl Fn(i64) -> String) -> Self {
        const MOST_STEPS: f64 = 5.0;
        let mut step = 1_i64;
        // 1, 2, 5, 10, 20, 50…
        for halves in [4, 5, 4].into_iter().cycle() {
            if step as f64 * MOST_STEPS >= max - min {
                break;
            }
            step = step * halves / 2;
        }
        let first = (min / step as f64).floor() as i64;
        let last = ((max / step as f64).ceil() as i64).max(first + 1);
        let ticks = (first..=last).map(|tick| ((tick * step) as f64, label(tick * step))).collect();
        Self { min: (first * step) as f64, max: (last * step) as f64, ticks }
    }

    /// A place for each whole number from `first` to `last`, with at most ten of them labelled.
    pub fn slots(first: usize, last: usize) -> Self {
        let labelled = (first..=last).step_by((last - first) / 10 + 1);
        let ticks = labelled.map(|slot| (slot as f64, numeral(slot))).collect();
        Self { min: first as f64 - 0.5, max: last as f64 + 0.5, ticks }
    }

    /// `50`, `2.5k`, `20B`: short enough for a tick.
    pub fn short(value: i64) -> String {
        Self::brief(value.unsigned_abs() as f64)
    }

    /// The same for any size.
    pub fn brief(value: f64) -> String {
        let thousands = ((value as u64).checked_ilog10().unwrap_or(0) / 3).min(4);
        let size = value / 1000_i64.pow(thousands) as f64;
        let size = decimal(size, u32::from(size.fract() > 0.0 && size < 100.0));
        match thousands {
            0 => size,
            // Translators: thousands, millions, billions and trillions, as briefly as can be.
            1 => phrase!("{size}k", size),
            2 => phrase!("{size}M", size),
            3 => phrase!("{size}B", size),
            _ => phrase!("{size}T", size),
        }
    }

    /// How far along the axis `value` is, from 0 to 1. What lies beyond an end is drawn at that end.
    pub(super) fn share(&self, value: f64) -> f64 {
        ((value - self.min) / (self.max - self.min)).clamp(0.0, 1.0)
    }

    pub(super) fn length(&self) -> f64 {
        self.max - self.min
    }
}
