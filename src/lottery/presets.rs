use super::{Extra, Lottery, Outcome, Price, Shape};
use crate::{i18n::msgid, input::Choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LotteryKind {
    SuperLotto,
    Raffle,
    Bonus,
    Powerball,
    Own,
}

impl Choice for LotteryKind {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::SuperLotto, "super", msgid!("Super Lotto")),
        (Self::Raffle, "raffle", msgid!("Class raffle")),
        (Self::Bonus, "bonus", msgid!("6 of 49 with a bonus ball")),
        (Self::Powerball, "powerball", msgid!("Powerball")),
        (Self::Own, "own", msgid!("Design your own")),
    ];
}

impl LotteryKind {
    /// Powerball's are the US rules since October 2015. Every other prize is made up.
    pub fn lottery(self) -> Lottery {
        let shape = |pick, from, extra| Shape { pick, from, extra };
        match self {
            Self::SuperLotto => Lottery::super_lotto(Price::default()),
            Self::Raffle => {
                Lottery::fixed(shape(3, 10, Extra::None), 1, vec![(2, 0, 2), (3, 0, 40)])
            }
            Self::Bonus => {
                let small = [(2, 1, 5), (3, 0, 10), (3, 1, 10), (4, 0, 80), (4, 1, 80)];
                let large = [(5, 0, 2_000), (5, 1, 100_000), (6, 0, 5_000_000)];
                Lottery::fixed(shape(6, 49, Extra::Bonus), 2, [&small[..], &large].concat())
            }
            Self::Powerball => {
                let small = [(0, 1, 4), (1, 1, 4), (2, 1, 7), (3, 0, 7), (3, 1, 100), (4, 0, 100)];
                let large = [(4, 1, 50_000), (5, 0, 1_000_000), (5, 1, 20_000_000)];
                Lottery::fixed(
                    shape(5, 69, Extra::Drum { pick: 1, from: 26 }),
                    2,
                    [&small[..], &large].concat(),
                )
            }
            Self::Own => Lottery::fixed(
                shape(4, 20, Extra::None),
                1,
                vec![(2, 0, 1), (3, 0, 10), (4, 0, 1_000)],
            ),
        }
    }

    /// A lottery still matches its preset at another price, and Powerball with another jackpot.
    pub fn of(lottery: &Lottery) -> Self {
        let is = |kind: &Self| {
            let preset = kind.lottery();
            let is_free = |outcome| *kind == Self::Powerball && outcome == preset.shape().jackpot();
            preset.shape() == lottery.shape()
                && Outcome::all()
                    .all(|each| is_free(each) || preset.prizes(each) == lottery.prizes(each))
        };
        Self::all().find(is).unwrap_or(Self::Own)
    }
}
