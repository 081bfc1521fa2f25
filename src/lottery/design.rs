//! A lottery's whole design, which a link and the form spell with the same names.

use std::{fmt, ops::RangeInclusive};

use super::{
    Cents, Extra, OUTCOMES, Outcome, Price, Shape,
    super_lotto::{PRICE, SHAPE, TIERS},
};
use crate::{
    i18n::{msgid, phrase, tr},
    input::{Limit, Message},
    random::{Dealer, Stream},
};

const PRIZES_STREAM: Stream = Stream(8);
const HIGHEST_PRICE: Cents = Cents::dollars(100);
const LARGEST_PRIZE: Cents = Cents::dollars(10_000_000_000);

macro_rules! prize_fields {
    ($($matches:literal)+) => {
        [$(concat!("prize", $matches), concat!("prize", $matches, "_1"), concat!("prize", $matches, "_2")),+]
    };
}

const PRIZE_FIELDS: [&str; OUTCOMES] = prize_fields!(0 1 2 3 4 5 6 7 8 9 10);

/// A field's name and its error.
pub type BadField = (&'static str, Message);
/// Gives the text of a value by its name, if it is there.
pub(super) type Fields<'a> = &'a dyn Fn(&'static str) -> Option<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lottery {
    shape: Shape,
    price: Cents,
    /// In cents, by [`Outcome::index`].
    prizes: [u64; OUTCOMES],
    /// Super Lotto has its own stream of draws, and its top prizes are multiplied at random.
    is_super_lotto: bool,
}

enum DesignError {
    Missing(&'static str),
    TwoExtras,
}

impl Outcome {
    /// `prize3`, or with an extra ball `prize5_1`.
    pub fn prize_field(self) -> &'static str {
        PRIZE_FIELDS[self.index()]
    }
}

impl Shape {
    pub(super) fn read(fields: Fields) -> Result<Self, BadField> {
        let count = |name, what, min: u8, max: u8| {
            let text = fields(name).ok_or_else(|| Message::new(DesignError::Missing(name)));
            let count = text.and_then(|text| Limit::new(what, min.into(), max.into()).read(&text));
            count.map(|count| count as u8).map_err(|cause| (name, cause))
        };
        let pick = count("pick", msgid!("The number of balls to pick"), 1, Self::MOST_PICKS)?;
        let bonus = fields("bonus")
            .map_or(Ok(0), |_| count("bonus", msgid!("The number of bonus balls"), 0, 1))?;
        let from = count(
            "from",
            msgid!("The number of balls in the drum"),
            pick + bonus,
            Self::LARGEST_DRUM,
        )?;
        let extra = match (bonus, fields("pick2").or(fields("from2"))) {
            (0, None) => Extra::None,
            (_, None) => Extra::Bonus,
            (0, Some(_)) => {
                let pick = count(
                    "pick2",
                    msgid!("The number to pick from the second drum"),
                    1,
                    Self::MOST_SECOND_PICKS,
                )?;
                let from = count(
                    "from2",
                    msgid!("The number of balls in the second drum"),
                    pick,
                    Self::LARGEST_SECOND_DRUM,
                )?;
                Extra::Drum { pick, from }
            }
            (_, Some(_)) => return Err(("bonus", Message::new(DesignError::TwoExtras))),
        };
        Ok(Self { pick, from, extra })
    }
}

impl Lottery {
    pub fn super_lotto(price: Price) -> Self {
        let units = (0..).zip(TIERS).map(|(matches, tier)| (matches, 0, tier.unit));
        Self { is_super_lotto: true, ..Self::fixed(SHAPE, price.dollars(), units) }
    }

    /// Each prize is matches, extra matches and dollars.
    pub(super) fn fixed(
        shape: Shape,
        price: i64,
        dollars: impl IntoIterator<Item = (u8, u8, i64)>,
    ) -> Self {
        let mut prizes = [0; OUTCOMES];
        for (matches, extra, dollars) in dollars {
            prizes[Outcome::new(matches, extra).index()] = dollars as u64 * 100;
        }
        Self { shape, price: Cents::dollars(price), prizes, is_super_lotto: false }
    }

    /// A design from its values. A prize that is blank or not there is nothing.
    pub fn read(fields: &dyn Fn(&'static str) -> Option<String>) -> Result<Self, BadField> {
        let mut lottery = Self::fixed(Shape::read(fields)?, PRICE, []);
        if let Some(text) = fields("price") {
            let price = Cents::read(&text, msgid!("The price"), Cents(1), HIGHEST_PRICE);
            lottery.price = price.map_err(|cause| ("price", cause))?;
        }
        for outcome in lottery.shape.outcomes() {
            let name = outcome.prize_field();
            if let Some(text) = fields(name).filter(|text| !text.trim().is_empty()) {
                let prize = Cents::read(&text, msgid!("A prize"), Cents(0), LARGEST_PRIZE);
                lottery.prizes[outcome.index()] = prize.map_err(|cause| (name, cause))?.0 as u64;
            }
        }
        Ok(lottery)
    }

    /// The values that [`Self::read`] takes, as numbers in no language.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let mut counts = vec![("pick", self.shape.pick), ("from", self.shape.from)];
        match self.shape.extra {
            Extra::None => {}
            Extra::Bonus => counts.push(("bonus", 1)),
            Extra::Drum { pick, from } => counts.extend([("pick2", pick), ("from2", from)]),
        }
        let prizes = Outcome::all()
            .rev()
            .map(|outcome| (outcome.prize_field(), *self.prizes(outcome).start()));
        let amounts =
            [("price", self.price)].into_iter().chain(prizes).filter(|amount| amount.1.0 > 0);
        let counts = counts.into_iter().map(|(name, count)| (name, count.to_string()));
        counts.chain(amounts.map(|(name, amount)| (name, amount.plain()))).collect()
    }

    /// Every name that a design can have a value for.
    pub(crate) fn field_names() -> impl Iterator<Item = &'static str> {
        ["pick", "from", "bonus", "pick2", "from2", "price"].into_iter().chain(PRIZE_FIELDS)
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn price(&self) -> Cents {
        self.price
    }

    pub fn is_super_lotto(&self) -> bool {
        self.is_super_lotto
    }

    /// The least and the most that an outcome pays.
    pub fn prizes(&self, outcome: Outcome) -> RangeInclusive<Cents> {
        let unit = Cents(self.prizes[outcome.index()].into());
        unit..=unit * self.multiples(outcome).into()
    }

    pub fn mean_of(&self, outcome: Outcome) -> Cents {
        let (least, most) = self.prizes(outcome).into_inner();
        Cents((least + most).0 / 2)
    }

    /// What one of every possible ticket would win together.
    pub fn prize_fund(&self) -> Cents {
        self.shape.outcomes().map(|outcome| self.mean_of(outcome) * self.shape.ways(outcome)).sum()
    }

    /// In cents.
    pub fn mean_prize(&self) -> f64 {
        self.prize_fund().0 as f64 / self.shape.tickets() as f64
    }

    pub fn mean_prize_without_jackpot(&self) -> f64 {
        self.prize_fund_without_jackpot().0 as f64 / self.shape.tickets() as f64
    }

    fn prize_fund_without_jackpot(&self) -> Cents {
        self.prize_fund() - self.mean_of(self.shape.jackpot())
    }

    /// What this many tickets win on average, to the nearest cent: in all, and without the jackpot.
    pub fn expected_winnings(&self, tickets: i64) -> [Cents; 2] {
        let all = self.shape.tickets();
        // Multiplying the whole fund first could overflow.
        [self.prize_fund(), self.prize_fund_without_jackpot()].map(|Cents(fund)| {
            let (whole, rest) = (fund / i128::from(all), fund % i128::from(all));
            Cents(whole) * tickets + (Cents(rest) * tickets).shared_by(all)
        })
    }

    /// The cents that an outcome pays, if they never vary.
    #[inline]
    pub(crate) fn fixed_prize(&self, outcome: Outcome) -> Option<u64> {
        (self.multiples(outcome) == 1).then(|| self.prizes[outcome.index()])
    }

    /// The cents that an outcome pays in the draw at `place`.
    pub(crate) fn prize(&self, outcome: Outcome, key: u64, place: u64) -> u64 {
        let multiple = 1 + Dealer::new(key, PRIZES_STREAM, place).below(self.multiples(outcome));
        self.prizes[outcome.index()] * u64::from(multiple)
    }

    #[inline]
    fn multiples(&self, outcome: Outcome) -> u32 {
        let tier = TIERS.get(usize::from(outcome.matches()));
        tier.filter(|_| self.is_super_lotto).map_or(1, |tier| tier.most)
    }

    pub(crate) fn encode(self) -> Vec<u64> {
        [&[self.shape.encode(), self.price.0 as u64, self.is_super_lotto.into()][..], &self.prizes]
            .concat()
    }

    pub(crate) fn decode(words: &[u64]) -> Option<Self> {
        let (&[shape, price, is_super_lotto], prizes) = words.split_first_chunk()?;
        Some(Self {
            shape: Shape::decode(shape),
            price: Cents(price.into()),
            prizes: prizes.try_into().ok()?,
            is_super_lotto: is_super_lotto == 1,
        })
    }
}

impl fmt::Display for DesignError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Missing(name) => f.write_str(&phrase!("This lottery also needs “{name}”.", name)),
            Self::TwoExtras => {
                f.write_str(tr("A lottery can have a bonus ball or a second drum, but not both."))
            }
        }
    }
}
