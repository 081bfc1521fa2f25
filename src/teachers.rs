//! For teachers: the ready-made lessons, and ideas for the games and the lab.

use crate::{
    activity::Params,
    i18n::{msgid, tr},
};

/// Its texts are in English, for the page to translate.
pub struct Idea {
    pub title: &'static str,
    pub aim: &'static str,
    pub ages: (u8, u8),
    /// A code from the Common Core State Standards for Mathematics.
    pub standard: Option<&'static str>,
    pub questions: &'static [&'static str],
    /// What follows `#/`.
    link: &'static str,
}

impl Idea {
    /// A lesson takes its title along in English, for each reader's page to translate.
    pub fn hash(&self) -> String {
        let mut title = Params::default();
        title.put("title", &self.title);
        match self.link.starts_with("lesson") {
            true => format!("#/{}&{title}", self.link),
            false => format!("#/{}", self.link),
        }
    }
}

/// The title in the page's language, if a ready-made lesson has this title and these counts, which
/// are written as in a link.
pub(crate) fn translated_title(title: &str, counts: &str) -> Option<&'static str> {
    let has_counts = |idea: &Idea| {
        idea.link.split(['?', '&']).any(|part| part.strip_prefix("counts=") == Some(counts))
    };
    LESSONS.iter().find(|idea| idea.title == title && has_counts(idea)).map(|idea| tr(idea.title))
}

pub const LESSONS: &[Idea] = &[
    Idea {
        title: msgid!("Amounts to 5"),
        aim: msgid!("See a small amount without counting."),
        ages: (3, 5),
        standard: Some("K.CC.B.5"),
        questions: &[msgid!("How many did you see?"), msgid!("Can you show it on your fingers?")],
        link: "lesson?counts=2-3-1-4-5-3-5-4&layout=dice-dice-dice-dice-dice-scatter-frames-scatter&flash=3000",
    },
    Idea {
        title: msgid!("Parts of a number"),
        aim: msgid!("See a number up to 10 as two smaller ones."),
        ages: (5, 6),
        standard: Some("K.OA.A.3"),
        questions: &[msgid!("Which parts did you see?"), msgid!("Did anyone see it another way?")],
        link: "lesson?counts=5-6-7-6-8-9&layout=scatter-dice-dice-scatter-groups4-scatter&flash=3000",
    },
    Idea {
        title: msgid!("Making ten"),
        aim: msgid!("Find what a number needs to make ten."),
        ages: (5, 7),
        standard: Some("K.OA.A.4"),
        questions: &[
            msgid!("How many places are empty?"),
            msgid!("How do the empty places tell you the number?"),
        ],
        link: "lesson?counts=9-8-5-7-6-3-4&flash=3000",
    },
    Idea {
        title: msgid!("Teen numbers"),
        aim: msgid!("See 11 to 19 as ten and some more."),
        ages: (5, 7),
        standard: Some("K.NBT.A.1"),
        questions: &[msgid!("Where is the ten?"), msgid!("What stays the same from card to card?")],
        link: "lesson?counts=11-13-15-12-17-19-14&flash=3000",
    },
    Idea {
        title: msgid!("Doubles"),
        aim: msgid!("See an even number as two equal parts."),
        ages: (6, 8),
        standard: Some("2.OA.C.3"),
        questions: &[
            msgid!("Which double is this?"),
            msgid!("How does a double help with the card after it?"),
        ],
        link: "lesson?counts=6-8-9-10-12-13-16&layout=rows3-rows4-rows5-rows5-rows6-rows7-rows8&flash=3000",
    },
    Idea {
        title: msgid!("Arrays"),
        aim: msgid!("Add equal rows, or equal columns."),
        ages: (7, 8),
        standard: Some("2.OA.C.4"),
        questions: &[
            msgid!("What sum do the rows make? And the columns?"),
            msgid!("Can the same marks make another rectangle?"),
        ],
        link: "lesson?counts=6-12-12-15-16-20-25&layout=rows3-rows4-rows3-rows5-rows4-rows5-rows5",
    },
    Idea {
        title: msgid!("Equal groups"),
        aim: msgid!("Count groups instead of marks."),
        ages: (7, 9),
        standard: Some("3.OA.A.1"),
        questions: &[
            msgid!("How many groups, and how many in each?"),
            msgid!("What would one more group make?"),
        ],
        link: "lesson?counts=12-20-18-24-28-45&layout=groups3-groups5-groups6-groups4-groups4-groups9&flash=5000",
    },
    Idea {
        title: msgid!("Remainders"),
        aim: msgid!("See what is left over after equal rows."),
        ages: (8, 10),
        standard: None,
        questions: &[
            msgid!("How many full rows are there, and how many left over?"),
            msgid!("Which width of row would leave none?"),
        ],
        link: "lesson?counts=13-17-22-27-35-50&layout=rows4-rows5-rows6-rows8-rows6-rows8",
    },
    Idea {
        title: msgid!("Estimating"),
        aim: msgid!("Judge an amount that is too large to count."),
        ages: (8, 12),
        standard: None,
        questions: &[
            msgid!("Which guess is surely too low? Which too high?"),
            msgid!("How did the last card help you?"),
        ],
        link: "lesson?counts=20-40-30-75-50-120&layout=scatter&flash=3000&close=1",
    },
];

pub const GAMES: &[Idea] = &[
    Idea {
        title: msgid!("Counting in pairs"),
        aim: msgid!("Two children count amounts to 10 against each other."),
        ages: (4, 6),
        standard: None,
        questions: &[msgid!("How did you know without counting?")],
        link: "asterisks?seed=apple&min=1&max=10&layout=frames",
    },
    Idea {
        title: msgid!("A number talk"),
        aim: msgid!("Flash random amounts for the whole class."),
        ages: (5, 9),
        standard: None,
        questions: &[msgid!("How did you see it?")],
        link: "asterisks?seed=talk&min=5&max=30&layout=frames&flash=3000&mode=class",
    },
    Idea {
        title: msgid!("Multiples of 8"),
        aim: msgid!("Count rows of 8, with remainders."),
        ages: (8, 10),
        standard: None,
        questions: &[msgid!("How far is it from the next full row?")],
        link: "asterisks?seed=eights&mode=class",
    },
    Idea {
        title: msgid!("Estimating alone"),
        aim: msgid!("Ten flashes, with a chart at the end."),
        ages: (8, 14),
        standard: None,
        questions: &[msgid!("Do you run high or low?")],
        link: "asterisks?seed=guess&layout=scatter&flash=2000&mode=practice&only=1",
    },
    Idea {
        title: msgid!("Higher and lower"),
        aim: msgid!("Hunt a number up to 20."),
        ages: (5, 7),
        standard: None,
        questions: &[msgid!("Which numbers could it still be?")],
        link: "guess?seed=robin&min=1&max=20&tries=5",
    },
    Idea {
        title: msgid!("A first hunt together"),
        aim: msgid!("Play one game as a class. The number is 45."),
        ages: (7, 11),
        standard: None,
        questions: &[
            msgid!("Five tries find only 31 of the numbers from 0 to 100. Why 31?"),
            msgid!("In the review, which of your guesses could teach you nothing?"),
        ],
        link: "guess?seed=billy+293",
    },
    Idea {
        title: msgid!("Negative numbers"),
        aim: msgid!("Hunt a number on either side of zero."),
        ages: (9, 12),
        standard: None,
        questions: &[msgid!("Which is higher, −3 or −8?")],
        link: "guess?seed=frost&min=-20&max=20&tries=6",
    },
    Idea {
        title: msgid!("Halving a million"),
        aim: msgid!("Watch the computer find any number."),
        ages: (10, 16),
        standard: None,
        questions: &[msgid!("Why are 20 tries enough for a million?")],
        link: "guess?min=1&max=1000000&mode=reverse&resume=1",
    },
];

pub const LAB: &[Idea] = &[
    Idea {
        title: msgid!("Fifty years of tickets"),
        aim: msgid!("Each pupil plays a lifetime of draws."),
        ages: (11, 18),
        standard: None,
        questions: &[msgid!(
            "A ticket pays nearly $2 on average. Why did almost everyone in the room lose most of their money?"
        )],
        link: "lab?tickets=5200",
    },
    Idea {
        title: msgid!("Waiting for a jackpot"),
        aim: msgid!("Play until six numbers match."),
        ages: (11, 18),
        standard: None,
        questions: &[msgid!("How different are the waits around the room?")],
        link: "lab?tickets=jackpot",
    },
    Idea {
        title: msgid!("A raffle to check by hand"),
        aim: msgid!("Count the ways, then watch the odds come true."),
        ages: (12, 15),
        standard: None,
        questions: &[
            msgid!("Why are there 21 ways to match exactly two?"),
            msgid!("Which prizes would make the raffle fair?"),
        ],
        link: "lab?tickets=1000&pick=3&from=10&price=1&prize3=40&prize2=2",
    },
    Idea {
        title: msgid!("A town of lifetimes"),
        aim: msgid!("Tell the mean from the median."),
        ages: (13, 18),
        standard: None,
        questions: &[
            msgid!("Who would be in the news, and who would not?"),
            msgid!("Which tells you more about your own chances: the mean or the median?"),
        ],
        link: "lab?tickets=5200&people=10000",
    },
    Idea {
        title: msgid!("When is Powerball worth it?"),
        aim: msgid!("Work with expected value."),
        ages: (15, 18),
        standard: None,
        questions: &[
            msgid!("How large must the jackpot be for the mean prize to reach $2?"),
            msgid!("At that jackpot, how many in a town come out ahead?"),
        ],
        link: "lab?pick=5&from=69&pick2=1&from2=26&prize5_1=20000000&prize5=1000000&prize4_1=50000&prize4=100&prize3_1=100&prize3=7&prize2_1=7&prize1_1=4&prize0_1=4",
    },
];
