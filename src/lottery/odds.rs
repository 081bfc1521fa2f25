//! The exact odds, and how far chance may stray from them.

use super::{Extra, Numbers, Outcome, Shape, numbers::sets};

/// One binomial factor in the number of ways to get an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Factor {
    pub take: u8,
    pub of: u8,
    pub pool: Pool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Yours,
    /// With a bonus ball it is simpler to fix the draw, and count tickets.
    Drawn,
    Bonus,
    Others,
    YourSecond,
    OtherSecond,
}

impl Factor {
    pub fn ways(self) -> i64 {
        choose(self.of, self.take)
    }
}

impl Shape {
    /// The factors of the number of ways to get the outcome. `None` if it asks for more balls than there are.
    pub fn factors(self, outcome: Outcome) -> Option<Vec<Factor>> {
        let (matches, extra) = (outcome.matches(), outcome.extra());
        let (misses, others) = (self.pick.checked_sub(matches)?, self.from - self.pick);
        let factor = |take, of, pool| Factor { take, of, pool };
        let main = [factor(matches, self.pick, Pool::Yours), factor(misses, others, Pool::Others)];
        Some(match self.extra {
            Extra::None => (extra == 0).then_some(main)?.into(),
            Extra::Bonus => vec![
                factor(matches, self.pick, Pool::Drawn),
                factor(extra, 1, Pool::Bonus),
                factor(misses.checked_sub(extra)?, others - 1, Pool::Others),
            ],
            Extra::Drum { pick, from } => vec![
                main[0],
                main[1],
                factor(extra, pick, Pool::YourSecond),
                factor(pick.checked_sub(extra)?, from - pick, Pool::OtherSecond),
            ],
        })
    }

    pub fn ways(self, outcome: Outcome) -> i64 {
        self.factors(outcome).map_or(0, |factors| factors.into_iter().map(Factor::ways).product())
    }

    /// How many different tickets there are, which is the sum of all the ways.
    pub fn tickets(self) -> i64 {
        let (pick2, from2) = self.second_drum();
        choose(self.from, self.pick) * choose(from2, pick2)
    }

    pub fn chance(self, outcome: Outcome) -> f64 {
        self.ways(outcome) as f64 / self.tickets() as f64
    }

    /// Every possible draw, unless there are more than `most`.
    pub fn every_draw(self, most: i64) -> Option<Vec<Numbers>> {
        let has_bonus = self.extra == Extra::Bonus;
        let bonuses = if has_bonus { self.from - self.pick } else { 1 };
        if self.tickets() * i64::from(bonuses) > most {
            return None;
        }
        let (take, highest) = self.extra_balls();
        let extras = sets(take, highest);
        let with_extras = |main| extras.iter().map(move |&extra| Numbers { main, extra });
        let draws = sets(self.pick, self.from).into_iter().flat_map(with_extras);
        Some(draws.filter(|draw| !has_bonus || draw.main & draw.extra == 0).collect())
    }
}

/// The binomial coefficient.
fn choose(from: u8, take: u8) -> i64 {
    (0..i64::from(take)).fold(1, |ways, taken| ways * (i64::from(from) - taken) / (taken + 1))
}

/// The probability that an event with this chance never happens in `tries`.
pub fn chance_of_none(chance: f64, tries: i64) -> f64 {
    let (mut none, mut power) = (1.0, 1.0 - chance);
    for bit in 0..i64::BITS - tries.leading_zeros() {
        none *= if tries >> bit & 1 == 1 { power } else { 1.0 };
        power *= power;
    }
    none
}

/// The 95% interval for the share of successes in `tries`.
pub fn band(chance: f64, tries: i64) -> (f64, f64) {
    /// With more than this expected, the normal curve is as good as the binomial.
    const FEW: f64 = 100.0;
    let count = tries as f64;
    if chance > 0.5 {
        let (low, high) = band(1.0 - chance, tries);
        return (1.0 - high, 1.0 - low);
    }
    if chance * count > FEW {
        let reach = 1.96 * (chance * (1.0 - chance) / count).sqrt();
        return (chance - reach, chance + reach);
    }
    let quantile = |share| {
        let (mut hits, mut exactly) = (0.0, chance_of_none(chance, tries));
        let mut at_most = exactly;
        while at_most < share && hits < count {
            exactly *= (count - hits) / (hits + 1.0) * chance / (1.0 - chance);
            (hits, at_most) = (hits + 1.0, at_most + exactly);
        }
        hits / count
    };
    (quantile(0.025), quantile(0.975))
}
