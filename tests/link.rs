mod common;

use common::{Monkey, seed, slot};
use hunch::{
    games::{Kind, asterisks, guess},
    link::*,
    random::Seed,
    table::Setup,
};

fn parse(hash: &str) -> Result<Route, LinkError> {
    Route::parse(hash, &seed("fresh"))
}

fn linked(setup: impl Into<Setup>, text: &str) -> Slot {
    Slot::Linked(GameLink { setup: setup.into(), seed: seed(text) })
}

#[test]
fn a_route_with_no_known_parameter_is_the_own_game() {
    for hash in
        ["#/guess", "#/guess/", "#/Guess?", "#/guess?fbclid=1%&utm_source=x", "#/guess?target=3"]
    {
        assert_eq!(slot(hash), Slot::Own(Kind::Guess), "{hash}");
    }
    for hash in ["", "#", "#/", "#/?utm_source=x"] {
        assert_eq!(parse(hash).unwrap().page, Page::Home);
    }
}

#[test]
fn missing_parameters_are_classic_and_a_missing_seed_is_fresh() {
    assert_eq!(slot("#/guess?tries=7"), linked(guess::PRESETS[2].rules, "fresh"));
    assert_eq!(slot("#/asterisks?v=1"), linked(asterisks::Rules::CLASSIC, "fresh"));
    assert_eq!(slot("#/lotto?only=1"), linked(Setup::Lotto, "fresh"));
    assert!(parse("#/lotto?only=1").unwrap().only && !parse("#/lotto?only=0").unwrap().only);
}

#[test]
fn released_links_are_written_and_read_as_documented() {
    let mut class = asterisks::PRESETS[2].rules;
    class.mode = asterisks::Mode::Class;
    for (hash, page) in [
        (
            "#/guess?seed=otter&min=0&max=100&tries=5",
            Page::Game(linked(guess::Rules::CLASSIC, "otter")),
        ),
        (
            "#/guess?seed=a+b&min=0&max=100&tries=5&mode=reverse",
            Page::Game(linked(guess::Rules::REVERSED, "A  b")),
        ),
        (
            "#/guess?seed=otter&min=0&max=100&tries=5&secret=2ddfa38ad2",
            Page::Game(linked(
                Setup::Guess { rules: guess::Rules::CLASSIC, secret: Some(45) },
                "otter",
            )),
        ),
        (
            "#/asterisks?seed=otter&min=20&max=63&target=2&layout=scatter&flash=2000&win=closest&mode=class&answer=1",
            Page::Game(linked(Setup::Asterisks { rules: class, answer_shown: true }, "otter")),
        ),
        ("#/stats", Page::Stats),
    ] {
        assert_eq!(Route::from(page.clone()).to_string(), hash);
        assert_eq!(parse(hash).unwrap().page, page);
    }
}

#[test]
fn what_chat_apps_and_people_add_is_ignored() {
    for hash in [
        "#/guess?seed=Sea%20Otter&tries=7&utm_source=chat&fbclid=%zz",
        "#/guess?seed=sea+otter&tries=7?utm_source=chat",
        "#/guess?utm_source=chat?seed=sea+otter&tries=7#_=_",
        "#/guess?seed=+SEA++otter&amp;tries=%D9%A7&&",
    ] {
        assert_eq!(slot(hash), linked(guess::PRESETS[2].rules, "sea otter"), "{hash}");
    }
    assert_eq!(slot("#/lotto?seed=why?"), linked(Setup::Lotto, "why?"));
}

#[test]
fn a_bad_link_names_its_cause_and_offers_a_way_on() {
    let (long_seed, long_link) =
        (format!("#/guess?seed={}", "a".repeat(65)), format!("#/guess?x={}", "a".repeat(1991)));
    for (hash, cause) in [
        (
            "#/guess?tries=abc",
            "The link says tries=abc. The number of tries must be a whole number, not “abc”.",
        ),
        ("#/guess?tries=51", "tries=51. The number of tries must be from 1 to 50."),
        ("#/guess?min=", "min=. The minimum is empty."),
        ("#/guess?min=9&max=3", "The minimum, 9, is above the maximum, 3."),
        ("#/guess?seed=%E0%A4", "seed=%E0%A4. It has a broken percent-escape."),
        ("#/guess?seed=50%", "broken percent-escape"),
        ("#/guess?tries=3&tries=4", "given twice"),
        ("#/guess?secret=45", "secret=45. That is not the code of a number from 0 to 100."),
        ("#/guess?max=44&secret=2ddfa38ad2", "from 0 to 44"),
        ("#/guess?mode=x", "It must be hunt or reverse."),
        ("#/guess?only=yes", "only=yes. It must be 1 or 0."),
        ("#/guess?v=2&tries=900", "Please update"),
        (&long_seed, "at most 64 characters"),
        (&long_link, "at most 2,000 characters"),
    ] {
        let error = parse(hash).unwrap_err();
        assert!(error.to_string().contains(cause), "{hash}: {error}");
        assert_eq!(error.way_on, Page::Game(Slot::Own(Kind::Guess)));
    }
    assert!(parse(&long_link[..2000]).is_ok());
    assert_eq!(parse("#/poker").unwrap_err().to_string(), "There is no page called “poker”.");
}

#[test]
fn links_round_trip_and_no_mangled_link_panics() {
    let mut monkey = Monkey::new(4);
    for _ in 0..10_000 {
        let kind = monkey.pick(&[Kind::Asterisks, Kind::Guess, Kind::Lotto]);
        let link = GameLink {
            setup: monkey.setup(kind),
            seed: Seed::new(&monkey.text()).unwrap_or(seed("x")),
        };
        let route = Route { page: Page::Game(Slot::Linked(link)), only: monkey.number(0, 1) == 1 };
        assert_eq!(parse(&route.to_string()).as_ref(), Ok(&route));
        if let Ok(other) = parse(&monkey.mangle(&route.to_string())) {
            assert_eq!(parse(&other.to_string()), Ok(other));
        }
    }
}
