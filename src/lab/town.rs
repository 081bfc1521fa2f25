use crate::lottery::Cents;

/// A histogram of everyone's winnings. Its size does not grow with the number of people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Town {
    /// Poorest first.
    pub(super) bins: Vec<Bin>,
    /// How many won more than they spent. This and the next field are exact.
    pub ahead: i64,
    pub most_won: Cents,
}

/// The people whose winnings start with the same two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    pub least: Cents,
    pub people: i64,
    pub won: Cents,
}

impl Bin {
    pub fn mean(&self) -> Cents {
        Cents(self.won.0 / i128::from(self.people))
    }

    /// The lower bound of the next bin.
    pub fn bound(&self) -> Cents {
        self.least + Cents(self.least.second_digit())
    }
}

impl Town {
    pub(super) fn add(&mut self, won: Cents, spent: Cents) {
        let least = Cents(won.0 - won.0 % won.second_digit());
        let place =
            self.bins.binary_search_by_key(&least, |bin| bin.least).unwrap_or_else(|place| {
                self.bins.insert(place, Bin { least, people: 0, won: Cents(0) });
                place
            });
        let bin = &mut self.bins[place];
        (bin.people, bin.won) = (bin.people + 1, bin.won + won);
        self.ahead += i64::from(won > spent);
        self.most_won = self.most_won.max(won);
    }

    /// Whether people who each spent `stake`, and won `won` between them, could have made this town.
    pub(super) fn is_possible(&self, won: Cents, stake: Cents) -> bool {
        let people_in = |is_counted: &dyn Fn(&Bin) -> bool| -> i64 {
            self.bins.iter().filter(|bin| is_counted(bin)).map(|bin| bin.people).sum()
        };
        let (surely_ahead, perhaps_ahead) =
            (people_in(&|bin| bin.least > stake), people_in(&|bin| bin.bound() > stake));
        self.bins.iter().all(|bin| (bin.least..bin.bound()).contains(&bin.mean()))
            && self.bins.iter().map(|bin| bin.won).sum::<Cents>() == won
            && self
                .bins
                .last()
                .is_some_and(|bin| (bin.mean()..bin.bound()).contains(&self.most_won))
            && (surely_ahead..=perhaps_ahead).contains(&self.ahead)
    }

    pub fn bins(&self) -> &[Bin] {
        &self.bins
    }

    pub fn people(&self) -> i64 {
        self.bins.iter().map(|bin| bin.people).sum()
    }

    /// The approximate winnings at a quantile from 0 to 1: the mean of its bin.
    pub fn quantile(&self, share: f64) -> Cents {
        let mut below = ((self.people() - 1) as f64 * share) as i64;
        let holds_them = |bin: &&Bin| {
            below -= bin.people;
            below < 0
        };
        self.bins.iter().find(holds_them).map_or(Cents(0), Bin::mean)
    }

    /// The approximate total won by the luckiest `people`.
    pub fn won_by_top(&self, people: i64) -> Cents {
        let mut left = people;
        let part = |bin: &Bin| {
            let taken = left.min(bin.people);
            left -= taken;
            Cents((bin.won * taken).0 / i128::from(bin.people))
        };
        self.bins.iter().rev().map(part).sum()
    }
}
