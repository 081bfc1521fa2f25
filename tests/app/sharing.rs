//! What Share offers, and what links survive.

use hunch::{
    frame::{Msg, ShareChange},
    games::{GameKind, Msg as GameMsg, asterisks, asterisks::Mode, guess, guess::Action},
    site::Route,
};

use crate::{disk::Disk, tab::Tab};

fn choose(tab: &mut Tab, number: &str) -> String {
    tab.send(Action::Choose).send(Action::Hide(number.into())).share()
}

/// The page that a hash opens, with the link that Share offers there.
fn parse(hash: &str) -> (Option<Route>, Option<String>) {
    let mut tab = Disk::default().open(hash);
    assert!(!tab.is_broken(), "{hash}");
    (tab.route(), (tab.route() != Some(Route::Statistics)).then(|| tab.share()))
}

#[test]
fn an_own_game_offers_a_fresh_seed_until_the_screen_or_the_rules_change() {
    let mut tab = Disk::default().open("#/asterisks");
    let monday = tab.share();
    assert_ne!(tab.share.as_ref().unwrap().seed, tab.seed());
    assert_eq!(tab.send(asterisks::Action::Guess("20".into())).share(), monday);
    let tuesday = tab.visit("#/").visit("#/asterisks").share();
    let renewed = tab.send(Msg::ChangeShare(ShareChange::NewSeed)).share();
    let restarted = tab.restart(GameKind::Asterisks.classic()).share();
    assert!(monday != tuesday && tuesday != renewed && renewed != restarted);
}

#[test]
fn choosing_the_same_number_again_makes_a_new_game() {
    for hash in ["#/guess", "#/guess?seed=otter&secret=2ddfa38ad2"] {
        let mut parent = Disk::default().open(hash);
        let mut child = Disk::default().open(&choose(&mut parent, "45"));
        assert_eq!(child.guess(45).guesses(), 1);
        assert_eq!(child.visit(&choose(&mut parent, "45")).guesses(), 0);
    }
}

#[test]
fn starting_at_the_offered_link_leaves_the_own_game_its_records() {
    let mut tab = Disk::default().open("#/lotto");
    let own = tab.seed();
    tab.share();
    let link = tab.game_screen().share(&tab).unwrap().0;
    tab.send(GameMsg::StartLink(link)).draw().visit("#/lotto").draw();
    assert_eq!((tab.seed(), tab.lotto_statistics().tickets()), (own, 2));
}

#[test]
fn a_secret_is_offered_until_play_again() {
    let hash = "#/guess?seed=otter&min=0&max=100&tries=5&secret=2ddfa38ad2&only=1&v=1";
    let mut tab = Disk::default().open(hash);
    assert_eq!(tab.guess(45).share(), hash);
    assert!(!tab.send(Action::PlayAgain).share().contains("secret"));
    assert!(choose(tab.visit("#/guess"), "45").contains("secret"));
    assert!(!tab.guess(45).send(Action::PlayAgain).share().contains("secret"));
}

#[test]
fn a_class_gets_solo_practice_on_the_same_counts_unless_the_teacher_says_otherwise() {
    let mut teacher = Disk::default().open("#/asterisks?seed=otter&mode=class&answer=1");
    let view = |hash: &str| Disk::default().open(hash).asterisks_view();
    let pupil = view(&teacher.share());
    assert_eq!(
        (pupil.rules.mode, pupil.picture.unwrap().marks.len(), pupil.shown_answer),
        (Mode::Practice, 51, None)
    );
    assert_eq!(
        view(&teacher.send(Msg::ChangeShare(ShareChange::Mode(2))).share()).rules.mode,
        Mode::Class
    );
}

#[test]
fn new_rules_move_a_linked_game_to_an_address_that_gives_everyone_the_same() {
    let mut tab = Disk::default().open("#/asterisks?seed=otter&min=1&max=10&layout=frames");
    tab.send(asterisks::Action::Guess("1".into())).visit("#/asterisks?seed=otter&only=1");
    tab.restart(asterisks::Setup::from(asterisks::PRESETS[1].rules));
    let hash = &tab.address_bar.hash;
    assert!(!hash.contains("otter") && hash.ends_with("only=1"), "{hash}");
    assert_eq!(Disk::default().open(hash).asterisks_view(), tab.asterisks_view());
}

#[test]
fn a_shared_link_means_the_same_with_punctuation_stuck_to_it() {
    for hash in [
        "#/lotto?seed=otter.",
        "#/guess?secret=2ddfa38ad2",
        "#/asterisks?layout=frames",
        "#/lab?tickets=9",
    ] {
        let shared = Disk::default().open(hash).share();
        for mark in [".", ",", ")", "!", ").", "?"] {
            assert_eq!(parse(&format!("{shared}{mark}")), parse(&shared));
        }
    }
    assert_eq!(parse("#/guess?mode=reverse!&tries=7."), parse("#/guess?mode=reverse&tries=7"));
    assert_eq!(parse("#/stats)."), parse("#/stats"));
    assert_ne!(parse("#/guess?seed=otter."), parse("#/guess?seed=otter"));
}

#[test]
fn a_query_that_was_percent_encoded_whole_opens_its_link() {
    for hash in [
        "#/guess?seed%3Dsea%2Bott%25C3%25A9r%26tries%3D7",
        "#/guess?seed%3dsea+ott%25C3%25A9r%26tries%3d7&utm_source=chat",
        "#%2Fguess%3Fseed%3Dsea%2Bott%25C3%25A9r%26tries%3D7.",
    ] {
        assert_eq!(parse(hash), parse("#/guess?seed=sea+ottér&tries=7"), "{hash}");
    }
    let seed_with_escapes = Disk::default().open("#/guess?seed=a%3Db%26tries%3D7");
    assert_eq!(seed_with_escapes.guess_view().rules, guess::Rules::CLASSIC);
}
