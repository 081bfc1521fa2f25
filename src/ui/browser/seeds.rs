//! The clock and chance.

use js_sys::Date;

use crate::{random::Seed, storage::Moment};

pub fn moment() -> Moment {
    const MINUTES_IN_A_DAY: f64 = 24.0 * 60.0;
    let now = Date::new_0();
    let time = now.get_time() as u64;
    let day = ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / MINUTES_IN_A_DAY) as u64;
    // Nothing here guards a real secret, so the clock is good enough where a browser has no entropy.
    Moment { time, day, entropy: getrandom::u64().unwrap_or(time) }
}

pub fn fresh_seed() -> Seed {
    Seed::fresh(moment().entropy as u32)
}

/// The device's date at that time, as `2027-03-09`.
pub fn iso_date(time: u64) -> String {
    let date = Date::new(&(time as f64).into());
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

pub fn todays_seed() -> Seed {
    Seed::new(&iso_date(moment().time)).expect("a date is neither empty nor long")
}
