//! The phrase mechanism, with a small translation written here.

use hunch::{
    games::{asterisks::Layout, guess},
    i18n,
    i18n::{Catalogue, English, Language, Notation, grouped, percent, phrase, plural, tr, tr_in},
    input::Choice,
    lottery::{Cents, Price, Ticket},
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

/// Three plural forms, chosen as Ukrainian chooses them, and a fourth for millions, as in French.
fn install(phrases: &[(&str, &str, &[&str])]) {
    install_running("ltr", phrases);
}

fn install_running(direction: &str, phrases: &[(&str, &str, &[&str])]) {
    let form = |count: u32| match (count % 10, count % 100) {
        _ if count == 1_000_000 => '3',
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
    let text = json!({"direction": direction, "plural_forms": (0..200).chain([1_000_000]).map(form).collect::<String>(), "phrases": phrases});
    let catalogue = Catalogue::from_json(&text.to_string()).unwrap();
    let language = Language { catalogue, notation: Box::new(Continental) };
    i18n::install(Some(Box::leak(Box::new(language))));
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
    install(&[("", "{count} try", &["{count} a", "{count} b", "{count} c", "{count} d"])]);
    let said = [0, 1, 3, 11, 21, 112, 1_000_001, 2_000_000]
        .map(|n| plural!("{count} try", "{count} tries", n));
    assert_eq!(said, ["0 c", "1 a", "3 b", "11 c", "21 a", "112 c", "1.000.001 a", "2.000.000 d"]);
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
    assert_eq!([Cents::dollars(-1200).to_string(), percent(0.307)], ["−1.200 $", "30,7 %"]);
    assert_eq!(i18n::list([3, 11]), "3; 11");
}

#[test]
fn an_error_takes_the_language_in_which_it_is_shown() {
    let error = guess::Rules::TRIES.read("51").unwrap_err();
    install(&[
        ("", "The number of tries", &["Versuche"]),
        ("", "{what} must be from {min} to {max}.", &["{what}: {min}–{max}."]),
    ]);
    assert_eq!(error.to_string(), "Versuche: 1–50.");
    i18n::install(None);
    assert_eq!(error.to_string(), "The number of tries must be from 1 to 50.");
}

#[test]
fn a_text_in_another_script_keeps_its_own_direction() {
    let said = |name| phrase!("{name}: {count}", name, count = 3);
    assert_eq!(said("علي"), "علي: 3");
    install(&[]);
    assert_eq!([said("Ann"), said("علي")], ["Ann: 3", "\u{2068}علي\u{2069}: 3"]);
    install_running("rtl", &[]);
    assert_eq!([said("Ann"), said("علي")], ["\u{2066}Ann\u{2069}: 3", "\u{2067}علي\u{2069}: 3"]);
    assert_eq!(i18n::formula("5 + 3".into()), "\u{2066}5 + 3\u{2069}");
}

#[test]
fn a_price_and_a_list_can_be_typed_as_they_are_printed() {
    install_running("rtl", &[("", "${amount}", &["{amount}\u{a0}$"]), ("", "and", &["و та"])]);
    assert_eq!(Price::parse(&Cents::dollars(12).to_string()).unwrap().dollars(), 12);
    assert_eq!(Ticket::parse("1 و2 و3, 4 та 5 and 6"), Ticket::parse("1 2 3 4 5 6"));
}

#[test]
fn a_full_width_stop_takes_no_space_after_it() {
    assert_eq!(i18n::sentences(["对了！", "Yes.", "No."].map(String::from)), "对了！Yes. No.");
}

#[test]
fn the_device_s_default_voice_comes_first_and_then_the_region_s() {
    let best = |locale: &str, voices: &[(&'static str, &str, bool)]| {
        let rank = |&(name, tag, is_default): &(&str, &str, bool)| {
            let language = tag[..2].into();
            i18n::Voice { name: name.into(), tag: tag.into(), language, is_default }.rank(locale)
        };
        voices.iter().filter(|it| rank(it).is_some()).max_by_key(|it| rank(it)).map(|it| it.0)
    };
    let mac =
        [("Daniel", "en-GB", false), ("Samantha", "en-US", false), ("Albert", "en-US", false)];
    assert_eq!((best("en-US", &mac), best("en-GB", &mac)), (Some("Samantha"), Some("Daniel")));
    assert_eq!(best("en-GB", &[("Karen", "en_AU", true), mac[0]]), Some("Karen"));
    assert_eq!(best("en-US", &[("Android", "eng-US-f000", false), mac[0]]), Some("Android"));
    let chinese = [("Tingting", "zh-CN", false), ("Sinji", "zh-HK", true)];
    assert_eq!((best("zh-Hans-HK", &chinese), best("zh", &chinese[1..])), (Some("Tingting"), None));
}
