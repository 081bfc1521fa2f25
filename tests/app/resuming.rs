//! Coming back finds your own thing, as you left it.

use hunch::{
    frame::Msg,
    games::{
        GameKind, Msg as GameMsg, Setting, Setup, asterisks,
        asterisks::words,
        climb, family,
        family::{Start, Token},
        guess,
        guess::{Action, Rules},
    },
    input::Name,
    lesson::quiz::Msg as QuizMsg,
    site::Home,
};

use crate::{disk::Disk, family::lobby, tab::Tab};

const FAIR: &str = "#/guess?tries=7&resume=1";

fn rules(min: i64, max: i64, tries: i64) -> Setup {
    guess::Setup::from(Rules::new(min, max, tries).unwrap()).into()
}

fn level(tab: &Tab) -> u8 {
    tab.roster().get(Token::Circle).unwrap().skill.level()
}

fn home(has_linked_work: bool) -> Home {
    Home { under_way: Vec::new(), has_linked_work }
}

#[test]
fn a_preset_resumes_and_a_link_from_outside_deals_afresh() {
    let mut tab = Disk::default().open(FAIR);
    let first = tab.seed();
    assert_eq!(tab.visit("#/").visit(FAIR).seed(), first);
    assert_eq!(tab.guess(0).visit("#/guess?tries=7").guesses(), 0);
    assert_eq!((tab.visit(FAIR).guesses(), tab.seed()), (1, first));
    assert!(!tab.address_bar.hash.contains("resume"));
}

#[test]
fn a_preset_in_options_leads_back_to_a_game_with_its_rules_and_discards_nothing() {
    let mut tab = Disk::default().open(FAIR);
    tab.guess(0).visit("#/guess").guess(0).guess(1);
    assert_eq!(tab.ask(GameMsg::ChooseRules(rules(0, 100, 7))).guesses(), 1);
    assert_eq!(tab.ask(GameMsg::ChooseRules(rules(0, 100, 5))).guesses(), 2);
    assert_eq!((tab.address_bar.hash.as_str(), tab.confirmation().is_none()), ("#/guess", true));
    assert!(tab.ask(GameMsg::ChooseRules(rules(1, 20, 5))).confirmation().is_some());
}

#[test]
fn home_leads_back_to_a_shared_game() {
    let mut tab = Disk::default().open("#/guess?seed=otter");
    assert!(*tab.visit("#/").home() == home(false));
    tab.visit("#/guess?seed=otter").guess(0);
    assert!(*tab.visit("#/").home() == home(true));
    let games = tab.visit("#/saved").saved().games.clone();
    let hash = games[0].address.to_string();
    assert_eq!((games.len(), tab.visit(&hash).guesses()), (1, 1));
}

#[test]
fn a_paused_family_game_moves_a_player_from_where_they_are_now() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner]);
    tab.send(family::Action::Start);
    tab.send(Setting::Roster(tab.roster().shifted(Token::Circle, 10)));
    assert_eq!(level(tab.take_turn(true)), 12);
}

#[test]
fn a_new_player_takes_nothing_from_the_last_with_their_token() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::GrownUp]);
    tab.send(family::Action::Start);
    tab.send(Setting::Roster(tab.roster().without(Token::Circle)));
    let before = tab.add_player(Token::Circle, "", Start::Beginner).roster();
    (0..8).for_each(|_| _ = tab.take_turn(true));
    assert_eq!(tab.roster(), before);
    assert!(tab.send(family::Action::Start).note().starts_with("First tap"));
}

#[test]
fn a_family_game_counts_once_at_its_last_answer() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner]);
    tab.send(family::Action::Start);
    (0..7).for_each(|_| _ = tab.take_turn(true));
    let games = |tab: &Tab| tab.roster().players()[0].history().len();
    assert_eq!(games(tab.send(family::Action::Ready).send(family::Action::Answer(0))), 1);
    assert_eq!(games(tab.send(family::Action::Next)), 1);
}

#[test]
fn the_last_game_was_won_under_the_name_at_the_win() {
    let (disk, hash) = (Disk::default(), "#/asterisks?seed=otter&target=1");
    let named = |name| Setting::Players([name, ""].map(|name| Name::new(name).unwrap()));
    let mut tab = disk.open(hash);
    tab.send(named("Ann")).send(asterisks::Action::Guess("51".into()));
    tab.send(asterisks::Action::Guess("20".into())).send(named("Cara"));
    assert!(disk.open(hash).announcement.contains("Ann wins the game!"));
    tab.send(asterisks::Action::Next);
    let last = words::last_game(&disk.open(hash).asterisks_view(), &tab.players().players);
    assert_eq!(last.unwrap(), "Last game, 1 to 0: Ann wins the game!");
}

#[test]
fn a_hidden_number_outlasts_rules_that_it_fits() {
    for hash in ["#/guess", "#/guess?seed=otter"] {
        let mut tab = Disk::default().open(hash);
        tab.send(Action::Choose).send(Action::Hide("45".into()));
        tab.ask(GameMsg::Restart(rules(0, 100, 9)));
        assert_eq!(tab.guess_view().rules.tries(), 9);
        // A linked game stays behind at its link, so there is nothing to ask.
        let address = tab.address_bar.hash.clone();
        tab.ask(GameMsg::Restart(rules(0, 20, 9)));
        assert_eq!(tab.confirmation().is_some(), hash == "#/guess");
        assert_eq!(
            tab.send(Msg::Cancel).visit(&address).guess(45).guess_view().stage,
            guess::Stage::Won { secret: 45 }
        );
    }
}

#[test]
fn a_move_in_another_tab_outdates_what_is_typed_here() {
    let (disk, quiz) = (Disk::default(), "#/lesson?counts=7-9&mode=quiz");
    let (mut here, mut there) = (disk.open(quiz), disk.open(quiz));
    assert_eq!(here.send(Msg::Refresh).moves_elsewhere, 0);
    there.send(QuizMsg::Start(String::new()));
    assert_eq!(here.send(Msg::Refresh).moves_elsewhere, 1);
}

#[test]
fn home_knows_which_own_games_are_under_way() {
    let mut tab = Disk::default().open("#/guess");
    tab.guess(-1).visit("#/climb").send(climb::Action::Start).visit("#/lotto").draw().visit("#/");
    let under_way = vec![GameKind::Climb, GameKind::Lotto];
    assert!(*tab.home() == Home { under_way, has_linked_work: false });
}

#[test]
fn two_players_leads_to_a_game_for_two_whatever_the_own_game_is() {
    let mut tab = Disk::default().open("#/asterisks?players=2");
    assert_eq!(tab.address_bar.hash, "#/asterisks");
    tab.restart(asterisks::Setup::from(asterisks::PRESETS[3].rules));
    let view = tab.visit("#/asterisks?players=2").asterisks_view();
    assert_eq!(view.rules, asterisks::Rules::CLASSIC);
    assert_eq!(tab.visit("#/asterisks").asterisks_view().rules.mode, asterisks::Mode::Class);
}
