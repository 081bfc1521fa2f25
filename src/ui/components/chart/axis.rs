use crate::{
    i18n::{brief, is_isolate},
    ui::components::text::numeral,
};

/// The values along one side of a chart.
pub struct Axis {
    min: f64,
    max: f64,
    pub(super) ticks: Vec<(f64, String)>,
    /// About how wide the widest label is, in the drawing's units.
    pub(super) label_width: f64,
}

impl Axis {
    /// Each tick is a value and its label.
    pub fn new(min: f64, max: f64, ticks: Vec<(f64, String)>) -> Self {
        let width = |c| match c {
            _ if is_isolate(c) => 0.0,
            '\u{3000}'.. => 13.0,
            _ => 7.0,
        };
        let widths = ticks.iter().map(|tick| tick.1.chars().map(width).sum());
        Self { min, max, label_width: widths.fold(0.0, f64::max), ticks }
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
        Self::new((first * step) as f64, (last * step) as f64, ticks)
    }

    /// A place for each whole number from `first` to `last`, with at most ten of them labelled.
    pub fn slots(first: usize, last: usize) -> Self {
        let labelled = (first..=last).step_by((last - first) / 10 + 1);
        let ticks = labelled.map(|slot| (slot as f64, numeral(slot))).collect();
        Self::new(first as f64 - 0.5, last as f64 + 0.5, ticks)
    }

    /// `50`, `2.5k`, `20B`: short enough for a tick.
    pub fn short(value: i64) -> String {
        brief(value.unsigned_abs() as f64)
    }

    /// How far along the axis `value` is, from 0 to 1. What lies beyond an end is drawn at that end.
    pub(super) fn share(&self, value: f64) -> f64 {
        ((value - self.min) / (self.max - self.min)).clamp(0.0, 1.0)
    }

    pub(super) fn length(&self) -> f64 {
        self.max - self.min
    }
}
