//! A list, a name or a link is read as it was meant, or refused by name.

use hunch::{
    i18n,
    i18n::{Catalogue, Language, Notation},
    input::Name,
    lottery::{Draft, LotteryKind, Price},
};

use crate::disk::Disk;

struct DecimalComma;

impl Notation for DecimalComma {
    fn number(&self, plain: &str) -> String {
        plain.replace('.', ",")
    }

    fn percent(&self, plain: &str) -> String {
        self.number(plain)
    }

    fn list(&self, items: &[String]) -> String {
        items.join(", ")
    }
}

/// The cards that the text makes in a new lesson, and what the editor then says.
fn typed(text: &str) -> (Vec<u8>, String) {
    let mut tab = Disk::default().open("#/lesson");
    (tab.type_numbers(text).counts(), tab.announcement.clone())
}

#[test]
fn numbering_quotes_and_bullets_make_no_cards() {
    for text in [
        "1. 12\n2. 7\n3. 20",
        "1) 12 2) 7 3) 20 4)",
        "4.\t12\r\n5.\t7\r\n6.\t20\r\n",
        "1. 12 2. 7 4. 20",
        "- 12 - 7 - 20",
        "1. 12 1. 7 1. 20",
        "• 12 • 7 • 20",
        "“12·7·20”",
        "\"12\",\"7\",\"20\"",
        "12. 7. 20.",
        "12-7-20",
    ] {
        assert_eq!(typed(text).0, [12, 7, 20], "{text}");
    }
    assert_eq!(typed("1. 2. 3.").0, [1, 2, 3]);
}

#[test]
fn what_could_mean_two_things_is_refused_in_a_box_and_reads_as_ever_in_a_link() {
    for text in ["4 1-10", "4 1–10, 12", "4 1..10"] {
        let (cards, said) = typed(text);
        assert!(cards == [4] && said.contains("could mean two numbers, or all those"), "{said}");
    }
    assert!(typed("1 - 10").1.contains("could mean two numbers"));
    assert_eq!(typed("7,5").0, [7, 5]);
    let german = Language { catalogue: Catalogue::default(), notation: Box::new(DecimalComma) };
    i18n::install(Some(Box::leak(Box::new(german))));
    assert!(typed("7,5").1.starts_with("“7,5” could mean one number or two."));
    assert_eq!((typed("7, 5").0, typed("7,5,3").0), (vec![7, 5], vec![7, 5, 3]));
    for (counts, cards) in [("1-10", [1, 10]), ("7,5", [7, 5]), ("1.+12", [1, 12])] {
        assert_eq!(Disk::default().open(&format!("#/lesson?counts={counts}")).counts(), cards);
    }
}

#[test]
fn a_huge_paste_is_refused_for_its_length() {
    let huge = "1 ".repeat(2_500_000);
    assert_eq!(typed(&huge), (vec![], "A list can have at most 5,000 characters.".into()));
    assert!(Name::new(&huge).unwrap_err().to_string().contains("at most 40"));
}

#[test]
fn the_lab_takes_a_numbered_ticket_and_says_how_to_write_a_price() {
    let draft = |name: &'static str, text: &'static str| {
        let raffle = Draft::new(&LotteryKind::Raffle.lottery(), None);
        raffle.filled(&|each| (each == name).then(|| text.into()))
    };
    assert_eq!(draft("numbers", "1. 9 2. 7 3. 5").ticket().unwrap().unwrap().all(), [5, 7, 9]);
    let refusal = draft("price", "50c").lottery().unwrap_err().1.to_string();
    assert!(refusal.ends_with("such as 0.50, not “50c”."), "{refusal}");
    assert!(Price::parse("50c").unwrap_err().to_string().ends_with("such as 2, not “50c”."));
}

#[test]
fn a_title_keeps_its_punctuation() {
    for (query, title) in [
        ("title=What+is+(7)&counts=7", "What is (7)"),
        ("title=Wait...&counts=7", "Wait..."),
        ("counts=7&title=Quiz+time!", "Quiz time!"),
        ("counts=7&title=What+is+(7)).", "What is (7)"),
        ("counts=7&title=Monday.", "Monday"),
    ] {
        assert_eq!(Disk::default().open(&format!("#/lesson?{query}")).setup().deck.title(), title);
    }
}

#[test]
fn a_prize_that_is_not_taken_is_named_and_the_link_opens() {
    let mut tab = Disk::default().open("#/lab?pick=3&from=10&prize3=5&prize4=9&PRIZE2_1=1");
    assert!(!tab.is_broken() && tab.announcement.ends_with("left out: prize4, PRIZE2_1."));
    assert!(tab.visit("#/lab?tickets=5&prize3=5").notice().ends_with("prize3."));
    assert_eq!(tab.visit("#/lab?pick=3&from=10&prize3=5").notice(), "");
}

#[test]
fn a_quiz_link_that_is_cut_anywhere_in_a_parameter_says_so() {
    let link = "#/lesson?secret=73133f11&layout=dice&title=%4Donday&mode=quiz&close=1&v=1";
    let (options, version) = (link.find("&close").unwrap(), link.find("&v=").unwrap());
    for end in link.find('=').unwrap()..=link.len() {
        let tab = Disk::default().open(&link[..end]);
        let is_a_whole_link = (options..options + 2).contains(&end) || end >= version;
        assert_eq!(!tab.is_broken(), is_a_whole_link, "{}", &link[..end]);
        assert!(is_a_whole_link || tab.announcement.contains("cut short"), "{}", &link[..end]);
    }
}

#[test]
fn no_text_turns_the_sentence_around_it_round() {
    let turning = "a\u{2069}\u{202e}b";
    assert_eq!(Name::new(turning).unwrap().or(""), "ab");
    assert_eq!(i18n::phrase!("{name} wins!", name = turning), "ab wins!");
}
