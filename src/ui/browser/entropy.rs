use hunch::random::Seed;

pub fn fresh_seed() -> Seed {
    // A game's seed is not a secret, so the clock is good enough where a browser has no entropy.
    Seed::fresh(getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32))
}
