mod common;

use common::{Monkey, fixture, ticket};
use hunch::{
    games::guess::Rules,
    i18n::{decimal, estimate, grouped, percent},
    input::{Name, NumberError, whole_number},
    lottery::{Cents, Ticket},
};
use serde_json::Value;

fn examples(field: &str, group: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(&fixture("typed-input.json")).unwrap();
    all[field][group].as_array().unwrap().clone()
}

#[test]
fn numbers_read_as_the_examples_say() {
    for pair in examples("number", "reads_as") {
        assert_eq!(whole_number(pair[0].as_str().unwrap()).ok(), pair[1].as_i64(), "{pair}");
    }
    for (group, error) in
        [("empty", NumberError::Empty), ("not_a_whole_number", NumberError::NotWhole)]
    {
        for text in examples("number", group) {
            assert_eq!(whole_number(text.as_str().unwrap()), Err(error), "{text}");
        }
    }
    for text in examples("number", "outside_any_range") {
        assert_eq!(
            Rules::MIN.read(text.as_str().unwrap()).unwrap_err().to_string(),
            "The minimum must be from -1,000,000,000 to 1,000,000,000."
        );
    }
}

#[test]
fn pasted_marks_and_other_keyboards_are_read() {
    for (text, number) in [
        ("\u{200e}45\u{200b}", 45),
        ("\u{feff}\u{a0}45", 45),
        ("1\u{202f}000", 1000),
        ("١٬٠٠٠", 1000),
        ("-1’000", -1000),
        ("৪৫", 45),
        ("๔๕", 45),
    ] {
        assert_eq!(whole_number(text), Ok(number), "{text}");
    }
    for text in ["1,000.000", "1,00", "1234,567", ",100", "100,", "- 4", "²", "½", "1_000"] {
        assert_eq!(whole_number(text), Err(NumberError::NotWhole), "{text}");
    }
}

#[test]
fn tickets_read_as_the_examples_say() {
    for text in examples("ticket", "reads_as_3_11_19_27_35_43") {
        let balls: Vec<u8> = ticket(text.as_str().unwrap()).balls().iter().collect();
        assert_eq!(balls, [3, 11, 19, 27, 35, 43], "{text}");
    }
    for pair in examples("ticket", "refused") {
        let message = Ticket::parse(pair[0].as_str().unwrap()).unwrap_err().to_string();
        assert!(message.contains(pair[1].as_str().unwrap()), "{pair}: {message}");
    }
}

#[test]
fn no_text_panics_and_none_without_a_digit_is_a_number() {
    let mut monkey = Monkey::new(1);
    for _ in 0..50_000 {
        let text = monkey.text();
        assert!(whole_number(&text).is_err() || text.chars().any(char::is_numeric), "{text}");
        assert!(Ticket::parse(&text).ok().is_none_or(|ticket| ticket.balls().count() == 6));
    }
}

#[test]
fn a_written_number_reads_back() {
    let mut monkey = Monkey::new(2);
    for power in 0..5_000 {
        let most = 10_i64.pow(power % 18);
        let number = monkey.number(-most, most);
        assert_eq!(whole_number(&grouped(number).to_string()), Ok(number));
    }
}

#[test]
fn names_are_tidied_and_limited() {
    assert_eq!(Name::new("  Mary   Jo ").unwrap().or("Player"), "Mary Jo");
    assert_eq!(Name::new(" \u{200b} ").unwrap().or("Player"), "Player");
    assert!(Name::new(&"é".repeat(40)).is_ok());
    assert_eq!(
        Name::new(&"é".repeat(41)).unwrap_err().to_string(),
        "A name can have at most 40 characters."
    );
}

#[test]
fn figures_round_without_overstating() {
    assert_eq!(
        [decimal(1.9593, 2), decimal(0.999, 2), decimal(1234.5, 0)],
        ["1.96", "1.00", "1,235"]
    );
    assert_eq!([estimate(50.17), estimate(0.000_003_587)], ["50.2", "0.0000036"]);
    assert_eq!(
        [0.0, 1e-9, 0.307, 0.9999, 1.0].map(percent),
        ["0%", "under 0.1%", "30.7%", "over 99.9%", "100%"]
    );
    assert_eq!(
        [-1200, 0, 3].map(|dollars| Cents::dollars(dollars).signed()),
        ["−$1,200", "$0", "+$3"]
    );
}
