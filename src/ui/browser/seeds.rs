use crate::random::Seed;

pub fn fresh_seed() -> Seed {
    // A game's seed is not a secret, so the clock is good enough where a browser has no entropy.
    Seed::fresh(getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32))
}

/// The device's date, as `2027-03-09`.
pub fn todays_seed() -> Seed {
    let now = js_sys::Date::new_0();
    let date =
        format!("{:04}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date());
    Seed::new(&date).expect("a date is neither empty nor long")
}
