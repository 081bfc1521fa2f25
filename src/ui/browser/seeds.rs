use crate::{random::Seed, storage::Moment};

pub fn moment() -> Moment {
    let time = js_sys::Date::now() as u64;
    // Neither a seed nor an id is a secret, so the clock is good enough where a browser has no entropy.
    Moment { time, entropy: getrandom::u64().unwrap_or(time) }
}

pub fn fresh_seed() -> Seed {
    Seed::fresh(moment().entropy as u32)
}

/// The device's date, as `2027-03-09`.
pub fn todays_seed() -> Seed {
    let now = js_sys::Date::new_0();
    let date =
        format!("{:04}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date());
    Seed::new(&date).expect("a date is neither empty nor long")
}
