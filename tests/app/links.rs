//! Routes and links, as `docs/links.md` gives them.

use hunch::{
    games::{GameKind, GameLink, Setup, asterisks, guess, lotto},
    input::Message,
    link::{Location, Parameters},
    random::Seed,
    site::Route,
};

use crate::{
    common::{Monkey, seed},
    disk::Disk,
    fuzz,
};

/// What a hash says about a game: its link, unless it is the visitor's own game, and its `only`.
pub fn read(hash: &str) -> Result<(GameKind, Option<GameLink>, bool), Message> {
    let location = Location::parse(hash);
    let kind = GameKind::at(&location).ok_or_else(|| location.no_such_page())?;
    let Parameters { setup, seed, only, is_bare } =
        location.read(|query| kind.read_setup(query))?;
    Ok((kind, (!is_bare).then_some(GameLink { setup, seed }), only))
}

fn route(hash: &str) -> GameLink {
    read(hash).unwrap().1.unwrap()
}

fn linked(setup: impl Into<Setup>, text: &str) -> GameLink {
    GameLink { setup: setup.into(), seed: Some(seed(text)) }
}

fn unseeded(setup: impl Into<Setup>) -> GameLink {
    GameLink { setup: setup.into(), seed: None }
}

#[test]
fn a_route_with_no_known_parameter_is_the_own_game() {
    for hash in
        ["#/guess", "#/guess/", "#/Guess?", "#/guess?fbclid=1%&utm_source=x", "#/guess?target=3"]
    {
        assert_eq!(read(hash), Ok((GameKind::Guess, None, false)), "{hash}");
    }
    for hash in ["", "#", "#/", "#/?utm_source=x"] {
        assert_eq!(Route::at(&Location::parse(hash)), Some(Route::Home));
    }
}

#[test]
fn missing_parameters_are_classic_and_a_seed_may_be_missing() {
    assert_eq!(route("#/guess?tries=7"), unseeded(guess::Setup::from(guess::PRESETS[2].rules)));
    assert_eq!(
        route("#/asterisks?v=1"),
        unseeded(asterisks::Setup::from(asterisks::Rules::CLASSIC))
    );
    assert_eq!(route("#/lotto?only=1"), unseeded(lotto::Setup));
    assert!(read("#/lotto?only=1").unwrap().2 && !read("#/lotto?only=0").unwrap().2);
}

#[test]
fn released_links_are_written_and_read_as_documented() {
    let mut class = asterisks::PRESETS[2].rules;
    class.mode = asterisks::Mode::Class;
    let mut reversed = guess::Rules::CLASSIC;
    reversed.mode = guess::Mode::Reverse;
    for (hash, expected) in [
        (
            "#/guess?seed=otter&min=0&max=100&tries=5",
            linked(guess::Setup::from(guess::Rules::CLASSIC), "otter"),
        ),
        (
            "#/guess?seed=a+b&min=0&max=100&tries=5&mode=reverse",
            linked(guess::Setup::from(reversed), "A  b"),
        ),
        (
            "#/guess?seed=otter&min=0&max=100&tries=5&secret=2ddfa38ad2",
            linked(guess::Setup { rules: guess::Rules::CLASSIC, secret: Some(45) }, "otter"),
        ),
        (
            "#/asterisks?seed=otter&min=20&max=63&target=2&layout=scatter&flash=2000&win=closest&mode=class&answer=1",
            linked(asterisks::Setup { rules: class, answer_shown: true }, "otter"),
        ),
    ] {
        assert_eq!(expected.address().to_string(), hash);
        assert_eq!(route(hash), expected);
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
        assert_eq!(
            route(hash),
            linked(guess::Setup::from(guess::PRESETS[2].rules), "sea otter"),
            "{hash}"
        );
    }
    assert_eq!(route("#/lotto?seed=why?"), linked(lotto::Setup, "why?"));
}

#[test]
fn a_bad_link_names_its_cause_and_where_it_was_meant_to_lead() {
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
        (
            "#/guess?seed=%E0%A4",
            "seed=%E0%A4. A % in it is not followed by a proper character code.",
        ),
        ("#/guess?seed=50%", "not followed by a proper character code"),
        ("#/guess?tries=3&tries=4", "given twice"),
        ("#/guess?secret=45", "secret=45. That is not the code of a number from 0 to 100."),
        ("#/guess?max=44&secret=2ddfa38ad2", "from 0 to 44"),
        ("#/guess?mode=x", "It must be hunt or reverse or duel."),
        ("#/guess?only=yes", "only=yes. It must be 1 or 0."),
        ("#/guess?v=2&tries=900", "Please update"),
        (&long_seed, "at most 64 characters"),
        (&long_link, "at most 2,000 characters"),
    ] {
        let tab = Disk::default().open(hash);
        assert!(tab.announcement.contains(cause), "{hash}: {}", tab.announcement);
        assert_eq!(tab.broken_link().unwrap().instead.to_string(), "#/guess?v=1");
    }
    assert!(read(&long_link[..2000]).is_ok());
    assert_eq!(Disk::default().open("#/poker").announcement, "There is no page called “poker”.");
}

#[test]
fn links_round_trip() {
    let mut monkey = Monkey::new(4);
    for _ in 0..10_000 {
        let (asterisks, guess) =
            (fuzz::asterisks_setup(&mut monkey), fuzz::guess_setup(&mut monkey));
        let link = GameLink {
            setup: monkey.pick(&[asterisks.into(), guess.into(), lotto::Setup.into()]),
            seed: Some(Seed::new(&monkey.text()).unwrap_or(seed("x"))),
        };
        let only = monkey.number(0, 1) == 1;
        let hash = link.address().with_only(only).to_string();
        assert_eq!(read(&hash), Ok((link.setup.kind(), Some(link), only)));
    }
}
