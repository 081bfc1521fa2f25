//! The phrase mechanism, with a small translation written here.

use hunch::{
    figures::{dollars, grouped, percent},
    games::{Choice, asterisks::Layout, guess},
    language::{self, Catalogue, English, Language, Notation, phrase, plural, tr, tr_in},
};
use serde_json::json;

/// Points between thousands, and a decimal comma.
struct Continental;

impl Notation for Continental {
    fn number(&self, plain: &str) -> String {
        English.number(plain).replace(',', "_").replace('.', ",").replace('_', ".")
    }

    fn percent(&self, plain: &str) -> String {
        self.number(plain) + " %"
    }

    fn list(&self, items: &[String]) -> String {
        items.join("; ")
    }
}

/// Three plural forms, chosen as Ukrainian chooses them.
fn install(phrases: &[(&str, &str, &[&str])]) {
    let form = |count: u32| match (count % 10, count % 100) {
        (_, 11..=14) => '2',
        (1, _) => '0',
        (2..=4, _) => '1',
        _ => '2',
    };
    let phrases: serde_json::Map<_, _> = phrases
        .iter()
        .map(|(context, english, forms)| {
            (Catalogue::key(context, english).to_string(), json!(forms))
        })
        .collect();
    let text = json!({"plural_forms": (0..200).map(form).collect::<String>(), "phrases": phrases});
    let catalogue = Catalogue::from_json(&text.to_string()).unwrap();
    let language = Language { catalogue, notation: Box::new(Continental) };
    language::install(Some(Box::leak(Box::new(language))));
}

#[test]
fn blanks_are_named_so_a_translation_can_reorder_them() {
    let said = || phrase!("{name} said {guess}.", name = "{guess}", guess = 1234);
    assert_eq!(said(), "{guess} said 1,234.");
    install(&[("", "{name} said {guess}.", &["{guess}, {name}!"])]);
    assert_eq!(said(), "1.234, {guess}!");
}

#[test]
fn a_count_picks_its_plural_form() {
    install(&[("", "{count} try", &["{count} a", "{count} b", "{count} c"])]);
    let said =
        [0, 1, 3, 11, 21, 112, 1_000_001].map(|n| plural!("{count} try", "{count} tries", n));
    assert_eq!(said, ["0 c", "1 a", "3 b", "11 c", "21 a", "112 c", "1.000.001 a"]);
}

#[test]
fn a_context_tells_two_meanings_apart_and_a_missing_phrase_stays_english() {
    install(&[("prize", "None", &["Keiner"]), ("", "Scatter", &["Verstreut"])]);
    assert_eq!([tr_in("prize", "None"), tr("None")], ["Keiner", "None"]);
    assert_eq!([Layout::Scatter.label(), Layout::Rows.label()], ["Verstreut", "Rows of 8"]);
}

#[test]
fn numbers_follow_the_language() {
    install(&[("", "−${amount}", &["−{amount} $"])]);
    assert_eq!(grouped(-1_234_567).to_string(), "-1.234.567");
    assert_eq!([dollars(-1200), percent(0.307)], ["−1.200 $", "30,7 %"]);
    assert_eq!(language::list([3, 11]), "3; 11");
}

#[test]
fn an_error_takes_the_language_in_which_it_is_shown() {
    let error = guess::Rules::TRIES.read("51").unwrap_err();
    install(&[
        ("", "The number of tries", &["Versuche"]),
        ("", "{what} must be from {min} to {max}.", &["{what}: {min}–{max}."]),
    ]);
    assert_eq!(error.to_string(), "Versuche: 1–50.");
    language::install(None);
    assert_eq!(error.to_string(), "The number of tries must be from 1 to 50.");
}
