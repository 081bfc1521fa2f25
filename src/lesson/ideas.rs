//! For teachers: ideas for the games and the lab. The ready-made lessons are in `lesson`.

use crate::i18n::msgid;

/// Its texts are in English, for the page to translate.
pub struct Idea {
    pub title: &'static str,
    pub aim: &'static str,
    pub ages: (u8, u8),
    pub questions: &'static [&'static str],
    /// What follows `#/`.
    link: &'static str,
}

impl Idea {
    pub fn hash(&self) -> String {
        format!("#/{}", self.link)
    }
}

pub const GAMES: &[Idea] = &[
    Idea {
        title: msgid!("Counting in pairs"),
        aim: msgid!("Two children count amounts to 10 against each other."),
        ages: (4, 6),
        questions: &[msgid!("How did you know without counting?")],
        link: "asterisks?seed=apple&min=1&max=10&layout=frames",
    },
    Idea {
        title: msgid!("A number talk"),
        aim: msgid!("Flash random amounts for the whole class."),
        ages: (5, 9),
        questions: &[msgid!("How did you see it?")],
        link: "asterisks?seed=talk&min=5&max=30&layout=frames&flash=3000&mode=class",
    },
    Idea {
        title: msgid!("Multiples of 8"),
        aim: msgid!("Count rows of 8, with remainders."),
        ages: (8, 10),
        questions: &[msgid!("How far is it from the next full row?")],
        link: "asterisks?seed=eights&mode=class",
    },
    Idea {
        title: msgid!("Estimating alone"),
        aim: msgid!("Ten flashes, with a chart at the end."),
        ages: (8, 14),
        questions: &[msgid!("Do you tend to guess too many, or too few?")],
        link: "asterisks?seed=guess&layout=scatter&flash=2000&mode=practice&only=1",
    },
    Idea {
        title: msgid!("Higher and lower"),
        aim: msgid!("Hunt a number up to 20."),
        ages: (5, 7),
        questions: &[msgid!("Which numbers could it still be?")],
        link: "guess?seed=robin&min=1&max=20&tries=5",
    },
    Idea {
        title: msgid!("A first hunt together"),
        aim: msgid!("Play one game as a class. Halving finds the number, which is 27."),
        ages: (7, 11),
        questions: &[
            msgid!("Five tries find only 31 of the numbers from 0 to 100. Why 31?"),
            msgid!("In the review, which of your guesses could teach you nothing?"),
        ],
        link: "guess?seed=first+hunt+3",
    },
    Idea {
        title: msgid!("Negative numbers"),
        aim: msgid!("Hunt a number on either side of zero."),
        ages: (9, 12),
        questions: &[msgid!("Which is higher, −3 or −8?")],
        link: "guess?seed=frost&min=-20&max=20&tries=6",
    },
    Idea {
        title: msgid!("Halving a million"),
        aim: msgid!("Watch the computer find any number."),
        ages: (10, 16),
        questions: &[msgid!("Why are 20 tries enough for a million?")],
        link: "guess?min=1&max=1000000&mode=reverse&resume=1",
    },
];

pub const LAB: &[Idea] = &[
    Idea {
        title: msgid!("Fifty years of tickets"),
        aim: msgid!("Each pupil plays a lifetime of draws."),
        ages: (11, 18),
        questions: &[msgid!(
            "A ticket pays nearly $2 on average. Why did almost everyone in the room lose most of their money?"
        )],
        link: "lab?tickets=5200",
    },
    Idea {
        title: msgid!("Waiting for a jackpot"),
        aim: msgid!("Play until six numbers match."),
        ages: (11, 18),
        questions: &[msgid!("How different are the waits around the room?")],
        link: "lab?tickets=jackpot",
    },
    Idea {
        title: msgid!("A raffle to check by hand"),
        aim: msgid!("Count the ways, then watch the odds come true."),
        ages: (12, 15),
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
        questions: &[
            msgid!("Who would be in the news, and who would not?"),
            msgid!("Which tells you more about your own chances: the mean or the median?"),
        ],
        link: "lab",
    },
    Idea {
        title: msgid!("When is Powerball worth it?"),
        aim: msgid!("Work with expected value."),
        ages: (15, 18),
        questions: &[
            msgid!("How large must the jackpot be for the mean prize to reach $2?"),
            msgid!("At that jackpot, how many in a town come out ahead?"),
        ],
        link: "lab?pick=5&from=69&pick2=1&from2=26&prize5_1=20000000&prize5=1000000&prize4_1=50000&prize4=100&prize3_1=100&prize3=7&prize2_1=7&prize1_1=4&prize0_1=4",
    },
];
