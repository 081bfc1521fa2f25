//! The ready-made lessons. Each has the cards of its first day, and a pool for the days after.

use std::ops::RangeInclusive;

use super::{
    Arrangement,
    Arrangement::{Dice, Frames, Groups, Rows, Scatter},
    Card, Deck, Layout, Setup, Task,
    Task::{Count, Missing, Sum},
};
use crate::{
    i18n::{joined, msgid, tr},
    link::Query,
    random::{Dealer, Seed, Stream},
};

const ANOTHER_STREAM: Stream = Stream(21);

/// Its texts are in English, for the page to translate.
pub struct ReadyMade {
    pub title: &'static str,
    pub aim: &'static str,
    pub ages: (u8, u8),
    /// A code from the Common Core State Standards for Mathematics.
    pub standard: Option<&'static str>,
    pub questions: &'static [&'static str],
    /// The first day, as a link's parameters.
    link: &'static str,
    pool: fn() -> Vec<Run>,
}

/// Cards that make their point together, and so stay in order.
type Run = Vec<Card>;

impl ReadyMade {
    /// It takes its title along in English, for each reader's page to translate.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::read(&Query::new(self.link)).unwrap_or_default();
        setup.deck.title = self.title.into();
        setup
    }

    /// `setup` with other cards from the pool, as many as the first day has.
    pub fn another(&self, setup: &Setup, seed: &Seed) -> Setup {
        let (length, mut dealer) =
            (self.setup().deck.cards.len(), Dealer::new(seed.key(), ANOTHER_STREAM, 0));
        let look = setup.deck.cards.first().map(|card| card.layout).unwrap_or_default();
        // What all the cards share is the teacher's choice, unless the lesson came that way.
        let first_day = self.setup().deck;
        let is_chosen = |is_same: fn(Layout, Layout) -> bool| {
            let have_it = |deck: &Deck| deck.cards.iter().all(|card| is_same(card.layout, look));
            have_it(&setup.deck) && !have_it(&first_day)
        };
        let has_own_size = is_chosen(|one, other| one.arranged_as(other) == one);
        let has_own_arrangement = is_chosen(|one, other| one.arrangement == other.arrangement);
        let layout = |pooled: Layout| match (has_own_size, has_own_arrangement) {
            (true, _) => look,
            (_, true) => look.arranged_as(pooled.rearranged_as(look)),
            _ => look.arranged_as(pooled),
        };
        let mut next = setup.clone();
        while next.deck.tasks().eq(setup.deck.tasks()) {
            let (mut pool, cards) = ((self.pool)(), &mut next.deck.cards);
            cards.clear();
            while cards.len() < length {
                let run = pool.swap_remove(dealer.below(pool.len() as u32) as usize);
                cards.extend(run.iter().map(|card| Card { layout: layout(card.layout), ..*card }));
            }
        }
        Setup { deck: next.deck.descended_from(&setup.deck), ..next }
    }
}

/// The ready-made lesson that has this deck's title, and all its tasks in its pool.
pub fn of(deck: &Deck) -> Option<&'static ReadyMade> {
    let lesson = LESSONS.iter().find(|lesson| lesson.title == deck.title)?;
    let pool = (lesson.pool)().concat();
    let is_in_pool = |task| pool.iter().any(|card| card.task == task);
    (!deck.cards.is_empty() && deck.tasks().all(is_in_pool)).then_some(lesson)
}

/// The index of the ready-made lesson that a deck is, or came from and still has a task of.
pub(super) fn origin(deck: &Deck) -> Option<usize> {
    let index = deck
        .origin
        .or_else(|| LESSONS.iter().position(|lesson| tr(lesson.title) == deck.title()))?;
    let pool = (LESSONS[index].pool)().concat();
    deck.tasks().any(|task| pool.iter().any(|card| card.task == task)).then_some(index)
}

/// The lesson whose pool "Another like this" deals from.
pub fn like(deck: &Deck) -> Option<&'static ReadyMade> {
    Some(&LESSONS[origin(deck)?])
}

/// As a link names it: `making-ten`.
pub(super) fn word(index: usize) -> String {
    let words = LESSONS[index].title.split([' ', ',']).filter(|word| !word.is_empty());
    joined(words, "-").to_ascii_lowercase()
}

pub(super) fn named(wanted: &str) -> Option<usize> {
    (0..LESSONS.len()).find(|&index| word(index) == wanted)
}

/// What to ask the class, in English.
pub(super) fn questions(deck: &Deck) -> &'static [&'static str] {
    const FOR_ANY: &[&str] =
        &[msgid!("How did you see it?"), msgid!("Did anyone see it another way?")];
    like(deck).map_or(FOR_ANY, |lesson| lesson.questions)
}

fn card(task: Task, arrangement: Arrangement) -> Card {
    sized(task, arrangement, 1)
}

fn sized(task: Task, arrangement: Arrangement, size: u8) -> Card {
    Card { task, layout: Layout::new(arrangement, size.into(), None).unwrap_or_default() }
}

/// The run that each pair of numbers makes, if it makes one.
fn runs(
    ones: RangeInclusive<u8>,
    others: RangeInclusive<u8>,
    run: fn(u8, u8) -> Option<Run>,
) -> Vec<Run> {
    ones.flat_map(|one| others.clone().filter_map(move |other| run(one, other))).collect()
}

pub const LESSONS: &[ReadyMade] = &[
    ReadyMade {
        title: msgid!("Amounts to 5"),
        aim: msgid!("See that an amount is the same in any arrangement."),
        ages: (3, 5),
        standard: Some("K.CC.B.4.b"),
        questions: &[
            msgid!("Can you show it on your fingers?"),
            msgid!("What changed from the last card?"),
        ],
        link: "counts=3-3-5-5-2-2-4-4&layout=dice-scatter-dice-frames-dice-scatter-frames-scatter&flash=3000",
        pool: || (1..=5).map(|n| vec![card(Count(n), Dice), card(Count(n), Scatter)]).collect(),
    },
    ReadyMade {
        title: msgid!("One more, one less"),
        aim: msgid!("Count on or back by one, without starting again."),
        ages: (5, 7),
        standard: Some("1.OA.C.5"),
        questions: &[
            msgid!("What changed from the last card?"),
            msgid!("How did the last card help you?"),
        ],
        link: "counts=4-4p1-8-7-6-6p1-10-9",
        pool: || {
            runs(2..=9, 3..=10, |up, down| {
                let tasks = [Count(up), Sum(up, 1), Count(down), Count(down - 1)];
                (up.abs_diff(down) == 4).then(|| tasks.map(|task| card(task, Frames)).into())
            })
        },
    },
    ReadyMade {
        title: msgid!("Five and some more"),
        aim: msgid!("See 6 to 10 as five and some more."),
        ages: (5, 6),
        standard: Some("K.OA.A.3"),
        questions: &[
            msgid!("Where is the five?"),
            msgid!("What stays the same from card to card?"),
        ],
        link: "counts=5p1-5p2-5p4-3p5-5p5-2p5&layout=dice&flash=3000",
        pool: || runs(1..=5, 1..=5, |a, b| (a.max(b) == 5).then(|| vec![card(Sum(a, b), Dice)])),
    },
    ReadyMade {
        title: msgid!("Parts of a number"),
        aim: msgid!("See a number up to 10 as two smaller ones."),
        ages: (5, 6),
        standard: Some("K.OA.A.3"),
        questions: &[
            msgid!("Which parts did you see?"),
            msgid!("What changed from the last card?"),
        ],
        link: "counts=4p1-3p2-4p2-3p3-6p2-5p3&layout=dice&flash=3000",
        pool: || {
            runs(3..=6, 1..=4, |a, b| {
                (a > b + 1).then(|| vec![card(Sum(a, b), Dice), card(Sum(a - 1, b + 1), Dice)])
            })
        },
    },
    ReadyMade {
        title: msgid!("Making ten"),
        aim: msgid!("Find what a number needs to make ten."),
        ages: (5, 7),
        standard: Some("K.OA.A.4"),
        questions: &[
            msgid!("How many places are empty?"),
            msgid!("How do the empty places tell you the number?"),
        ],
        link: "counts=9to10-8to10-5to10-7to10-6to10-3to10",
        pool: || (1..=9).map(|part| vec![card(Missing { part, whole: 10 }, Frames)]).collect(),
    },
    ReadyMade {
        // Translators: the numbers from 11 to 19.
        title: msgid!("Teen numbers"),
        aim: msgid!("See 11 to 19 as ten and some more."),
        ages: (5, 7),
        standard: Some("K.NBT.A.1"),
        questions: &[msgid!("Where is the ten?"), msgid!("What stays the same from card to card?")],
        link: "counts=10p1-10p3-10p5-10p2-10p7-10p9&flash=3000",
        pool: || (1..=9).map(|ones| vec![card(Sum(10, ones), Frames)]).collect(),
    },
    ReadyMade {
        // Translators: sums such as 4 + 4.
        title: msgid!("Doubles"),
        aim: msgid!("See an even number as two equal parts."),
        ages: (6, 8),
        standard: Some("2.OA.C.3"),
        questions: &[msgid!("Which double is this?"), msgid!("How did the last card help you?")],
        link: "counts=3p3-4p4-5p5-6p6-7p7-8p8&layout=rows3-rows4-rows5-rows6-rows7-rows8&flash=3000",
        pool: || (2..=10).map(|n| vec![sized(Sum(n, n), Rows, n)]).collect(),
    },
    ReadyMade {
        title: msgid!("Near doubles"),
        aim: msgid!("Add with a double that you know, and one more."),
        ages: (6, 8),
        standard: Some("1.OA.C.6"),
        questions: &[msgid!("Which double helps here?"), msgid!("Did anyone see it another way?")],
        link: "counts=3p4-5p6-5p4-6p7-8p7-8p9&layout=rows4-rows6-rows5-rows7-rows8-rows9",
        pool: || {
            runs(2..=10, 2..=10, |a, b| {
                (a.abs_diff(b) == 1).then(|| vec![sized(Sum(a, b), Rows, a.max(b))])
            })
        },
    },
    ReadyMade {
        // Translators: adding across ten, as in 8 + 5 = 8 + 2 + 3.
        title: msgid!("Bridging ten"),
        aim: msgid!("Add by filling a ten first."),
        ages: (6, 8),
        standard: Some("1.OA.C.6"),
        questions: &[
            msgid!("How many would fill the first frame?"),
            msgid!("How many are left after that?"),
        ],
        link: "counts=9p3-9p6-8p5-8p4-7p5-7p6",
        pool: || {
            runs(7..=9, 2..=8, |a, b| (b < a && a + b > 10).then(|| vec![card(Sum(a, b), Frames)]))
        },
    },
    ReadyMade {
        title: msgid!("Missing parts"),
        aim: msgid!("Find a part from the whole and the other part."),
        ages: (6, 8),
        standard: Some("1.OA.D.8"),
        questions: &[msgid!("Did you count on, or take away?"), msgid!("How can you check it?")],
        link: "counts=4to6-5to8-3to7-6to9-8to11-9to14",
        pool: || {
            runs(3..=9, 2..=6, |part, rest| {
                Some(vec![card(Missing { part, whole: part + rest }, Frames)])
            })
        },
    },
    ReadyMade {
        // Translators: marks in equal rows and columns.
        title: msgid!("Arrays"),
        aim: msgid!("Add equal rows, or equal columns."),
        ages: (7, 8),
        standard: Some("2.OA.C.4"),
        questions: &[
            msgid!("What sum do the rows make? And the columns?"),
            msgid!("Can the same marks make another rectangle?"),
        ],
        link: "counts=6-12-12-15-16-20-25&layout=rows3-rows4-rows3-rows5-rows4-rows5-rows5",
        pool: || {
            runs(2..=5, 2..=5, |rows, width| Some(vec![sized(Count(rows * width), Rows, width)]))
        },
    },
    ReadyMade {
        title: msgid!("Equal groups"),
        aim: msgid!("Count groups instead of marks."),
        ages: (7, 9),
        standard: Some("3.OA.A.1"),
        questions: &[
            msgid!("How many groups, and how many in each?"),
            msgid!("What would one more group make?"),
        ],
        link: "counts=12-20-18-24-28-45&layout=groups3-groups5-groups6-groups4-groups4-groups9&flash=5000",
        pool: || {
            runs(3..=7, 3..=9, |groups, size| Some(vec![sized(Count(groups * size), Groups, size)]))
        },
    },
    ReadyMade {
        title: msgid!("Remainders"),
        aim: msgid!("See what is left over after equal rows."),
        ages: (8, 10),
        standard: Some("4.NBT.B.6"),
        questions: &[
            msgid!("How many full rows are there, and how many left over?"),
            msgid!("Which width of row would leave none?"),
        ],
        link: "counts=13-17-22-27-35-50&layout=rows4-rows5-rows6-rows8-rows6-rows8",
        pool: || {
            runs(13..=50, 4..=8, |count, width| {
                (count % width > 0 && count / width < 8)
                    .then(|| vec![sized(Count(count), Rows, width)])
            })
        },
    },
    ReadyMade {
        title: msgid!("Estimating"),
        aim: msgid!("Judge an amount that is too large to count."),
        ages: (8, 12),
        standard: None,
        questions: &[
            msgid!("Which guess is surely too low? Which too high?"),
            msgid!("How did the last card help you?"),
        ],
        link: "counts=20-40-30-75-50-120&layout=scatter&flash=3000&close=1",
        pool: || (4..=24).map(|fives| vec![card(Count(5 * fives), Scatter)]).collect(),
    },
];
