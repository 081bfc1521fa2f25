//! What several test files share.
#![allow(dead_code, reason = "each test file uses its own part")]

use hunch::{
    games::{Kind, asterisks, guess, lotto},
    input::Choice,
    link::{Page, Route, Slot},
    lottery::Ticket,
    random::Seed,
    save::Save,
    table::{Move, Setup},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub fn seed(text: &str) -> Seed {
    Seed::new(text).unwrap()
}

pub fn ticket(text: &str) -> Ticket {
    Ticket::parse(text).unwrap()
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub fn slot(hash: &str) -> Slot {
    match Route::parse(hash, &seed("fresh")).unwrap().page {
        Page::Game(slot) => slot,
        other => panic!("{hash} is {other:?}"),
    }
}

/// Fails if the counts are further from `chances` than five standard deviations of chi-square.
pub fn assert_chi_square(what: &str, observed: &[u64], chances: &[f64]) {
    let total = observed.iter().sum::<u64>() as f64;
    let term =
        |(&seen, chance): (&u64, &f64)| (seen as f64 - total * chance).powi(2) / (total * chance);
    let statistic: f64 = observed.iter().zip(chances).map(term).sum();
    let freedom = (observed.len() - 1) as f64;
    assert!(statistic < freedom + 5.0 * (2.0 * freedom).sqrt(), "{what}: {statistic} on {freedom}");
}

pub fn assert_uniform(what: &str, observed: &[u64]) {
    assert!(observed.iter().all(|&seen| seen > 0), "{what}: a value is never reached");
    assert_chi_square(what, observed, &vec![1.0 / observed.len() as f64; observed.len()]);
}

pub fn assert_fair_draws(draws: impl Iterator<Item = Vec<u8>>) {
    let (mut balls, mut pairs) = ([0; 56], [[0; 56]; 56]);
    for draw in draws {
        let drawn: Vec<usize> = draw.into_iter().map(usize::from).collect();
        assert_eq!(drawn.len(), 6);
        for (place, &ball) in drawn.iter().enumerate() {
            balls[ball] += 1;
            drawn[..place].iter().for_each(|&lower| pairs[ball][lower] += 1);
        }
    }
    assert_uniform("balls", &balls[1..]);
    let pairs: Vec<u64> = (2..=55).flat_map(|ball| pairs[ball][1..ball].to_vec()).collect();
    assert_uniform("pairs", &pairs);
}

/// Seeded choices for property tests.
pub struct Monkey(Xoshiro256PlusPlus);

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn number(&mut self, min: i64, max: i64) -> i64 {
        self.0.random_range(min..=max)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.random_range(0..items.len())].clone()
    }

    fn choice<T: Choice>(&mut self) -> T {
        self.pick(T::ALL).0
    }

    pub fn text(&mut self) -> String {
        let alphabet: Vec<char> =
            "0123456789 ,.-+'%&=?#/\\\"{}[]:aeExİΣ４٥−\u{200b}\u{0}🎲".chars().collect();
        (0..self.number(0, 12)).map(|_| self.pick(&alphabet)).collect()
    }

    /// `text` with a stretch replaced by noise or by a number.
    pub fn mangle(&mut self, text: &str) -> String {
        let mut chars: Vec<char> = text.chars().collect();
        let start = self.number(0, chars.len() as i64) as usize;
        let end = (start + self.number(0, 3) as usize).min(chars.len());
        let numbers = ["", "0", "7", "-1", "255", "9007199254740992", "9223372036854775807"];
        let noise = if self.number(0, 2) == 0 { self.text() } else { self.pick(&numbers).into() };
        chars.splice(start..end, noise.chars());
        chars.into_iter().collect()
    }

    pub fn setup(&mut self, kind: Kind) -> Setup {
        match kind {
            Kind::Asterisks => {
                let min = self.number(1, 197);
                let flash = Some(self.number(500, 10_000)).filter(|ms| ms % 2 == 0);
                let mut rules =
                    asterisks::Rules::new(min, min + self.number(0, 3), self.number(1, 3), flash)
                        .unwrap();
                (rules.layout, rules.win, rules.mode) =
                    (self.choice(), self.choice(), self.choice());
                Setup::Asterisks { rules, answer_shown: self.number(0, 3) == 0 }
            }
            Kind::Guess if self.number(0, 2) == 0 => self.pick(&guess::PRESETS).rules.into(),
            Kind::Guess => {
                let min = self.number(-1_000_000_000, 999_999_000);
                let mut rules =
                    guess::Rules::new(min, min + self.number(0, 30), self.number(1, 8)).unwrap();
                rules.mode = self.choice();
                let chosen = rules.mode == guess::Mode::Hunt && self.number(0, 3) == 0;
                Setup::Guess { rules, secret: chosen.then_some(min as i32) }
            }
            Kind::Lotto => Setup::Lotto,
        }
    }

    /// A move that is often legal.
    pub fn action(&mut self, setup: Setup) -> Move {
        let mut typed = |span: hunch::input::Span| match self.number(0, 9) {
            0 => self.text(),
            _ => self.number(i64::from(span.min()) - 1, span.max().into()).to_string(),
        };
        match setup {
            Setup::Asterisks { rules, .. } => {
                use asterisks::Action::*;
                let guess = Guess(typed(rules.counts()));
                let switch = ShowAnswer(self.number(0, 9) == 0);
                Move::Asterisks(self.pick(&[
                    guess.clone(),
                    guess,
                    Show,
                    Cover,
                    Reveal,
                    Next,
                    switch,
                ]))
            }
            Setup::Guess { rules, .. } => {
                use guess::Action::*;
                let text = typed(rules.range());
                let place = self.number(0, 9) as usize;
                let rare = self.pick(&[Hint, Choose, PlayAgain, TakeBack(place)]);
                let answer = Answer(self.choice());
                Move::Guess(self.pick(&[
                    Guess(text.clone()),
                    Guess(text.clone()),
                    Hide(text),
                    answer,
                    rare,
                ]))
            }
            Setup::Lotto => {
                use lotto::Action::*;
                let (toggle, typed) = (Toggle(self.number(0, 70) as u8), Type(self.text()));
                Move::Lotto(self.pick(&[toggle, typed, QuickPick, Draw, Draw, Clear]))
            }
        }
    }

    /// Plays own and linked games of every kind, and calls `check` after each move.
    pub fn play(&mut self, save: &mut Save, moves: usize, mut check: impl FnMut(&mut Save, &Slot)) {
        for _ in 0..moves / 60 {
            let kind = self.choice();
            let link = hunch::link::GameLink {
                setup: self.setup(kind),
                seed: Seed::fresh(self.0.random()),
            };
            let mut slot = self.pick(&[Slot::Own(kind), Slot::Linked(link)]);
            save.open(&slot, &seed("own"));
            if self.number(0, 2) == 0 {
                slot = save.restart(&slot, self.setup(kind));
            }
            for _ in 0..60 {
                let before = save.clone();
                let action = self.action(save.table(&slot).unwrap().rules());
                if save.play(&slot, &action).is_err() {
                    assert_eq!(*save, before, "refusing {action:?} changed something");
                }
                check(save, &slot);
            }
        }
    }
}
