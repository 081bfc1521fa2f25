/// A longer wait between two readings means that the device slept.
const LONGEST_GAP_MS: f64 = 2_500.0;

/// Tickets a second, over the time in which the device was awake.
#[derive(Default)]
pub struct Speedometer {
    last: Option<(f64, i64)>,
    awake_ms: f64,
    tickets: i64,
}

impl Speedometer {
    /// Takes the time and the tickets so far, and gives the speed.
    pub fn read(&mut self, now_ms: f64, tickets: i64) -> f64 {
        if let Some((then_ms, before)) = self.last.replace((now_ms, tickets))
            && (0.0..=LONGEST_GAP_MS).contains(&(now_ms - then_ms))
        {
            self.awake_ms += now_ms - then_ms;
            self.tickets += tickets - before;
        }
        self.tickets as f64 * 1000.0 / self.awake_ms.max(1.0)
    }
}
