//! Navigation, dialogs, confirmations and timers.

use hunch::{
    frame::{Dialog, Focus, Msg},
    games::{Msg as GameMsg, Setting, asterisks, asterisks::Action, guess, guess::Deals, lotto},
    input::Name,
    site::Route,
};

use crate::{disk::Disk, tab::Tab};

fn fair() -> GameMsg {
    GameMsg::Restart(guess::Setup::from(guess::PRESETS[2].rules).into())
}

#[test]
fn arriving_home_leaves_the_focus_alone_and_coming_back_moves_it() {
    let mut tab = Disk::default().open("");
    assert_eq!((tab.route(), tab.focus), (Some(Route::Home), None));
    assert_eq!(tab.visit("#/stats").visit("#/").focus, Some(Focus::NextMove));
}

#[test]
fn a_link_with_no_seed_gains_one_in_place() {
    let disk = Disk::default();
    let mut tab = disk.open("#/guess?tries=7&only=1");
    let hash = "#/guess?seed=bold+ant+100&min=0&max=100&tries=7&only=1";
    assert_eq!((tab.address_bar.hash.as_str(), tab.address_bar.is_new), (hash, false));
    tab.guess(0);
    assert_eq!(disk.open(hash).guesses(), 1);
}

#[test]
fn a_linked_game_is_found_however_its_link_is_spelt_and_leaves_the_own_game_alone() {
    let disk = Disk::default();
    disk.open("#/guess?seed=Sea+Otter").guess(0);
    assert_eq!(disk.open("#/GUESS/?tries=05&v=1&seed=sea%20otter&min=0").guesses(), 1);
    assert_eq!(disk.open("#/guess?seed=sea+otter&tries=6").guesses(), 0);
    assert_eq!(disk.open("#/guess").guesses(), 0);
}

#[test]
fn a_broken_link_is_spoken_and_opens_no_game() {
    let mut tab = Disk::default().open("#/guess");
    tab.visit("#/guess?min=9&max=3");
    assert_eq!(tab.announcement, "The minimum, 9, is above the maximum, 3.");
    assert!(tab.is_broken());
}

#[test]
fn only_a_game_under_way_is_asked_about() {
    let mut tab = Disk::default().open("#/guess");
    assert!(tab.ask(fair()).confirmation().is_none());
    tab.guess(0).send(Msg::OpenDialog(Dialog::Options)).ask(fair());
    assert!(tab.confirmation().is_some());
    tab.send(Msg::Cancel);
    assert_eq!((tab.guesses(), tab.dialog), (1, Some(Dialog::Options)));
    tab.ask(fair()).send(Msg::Confirm);
    assert_eq!((tab.guesses(), tab.dialog, tab.confirmation().is_none()), (0, None, true));
}

#[test]
fn a_rewind_asks_about_the_game_that_it_would_replace() {
    let mut tab = Disk::default().open("#/guess?seed=otter");
    let link = tab.guess(0).game().game_link().unwrap();
    tab.visit("#/guess").ask(GameMsg::StartLink(link.clone()));
    assert!(tab.confirmation().is_some());
    tab.send(GameMsg::StartLink(link));
    assert!(tab.address_bar.is_new && tab.address_bar.hash.contains("seed=otter"));
    assert_eq!(tab.guesses(), 0);
}

#[test]
fn a_refusal_is_shown_and_spoken_and_in_a_dialog_takes_the_focus() {
    let mut tab = Disk::default().open("#/guess");
    let refusal = "Player, you entered a number outside the range. Try again!";
    assert_eq!((tab.guess(101).note().as_str(), tab.focus), (refusal, None));
    assert_eq!(tab.guess(101).announcement, format!("Again: {refusal}"));
    assert_eq!(tab.send(Msg::OpenDialog(Dialog::Options)).note(), "");
    assert_eq!(tab.send(Msg::error("No.")).focus, Some(Focus::Note));
    assert_eq!(tab.send(Msg::CloseDialog).note(), "");
}

#[test]
fn a_setting_that_moves_the_game_on_is_spoken() {
    let mut tab = Disk::default().open("#/guess");
    tab.send(Setting::Guesser(Name::new("Billy").ok()));
    assert!(tab.announcement.starts_with("Welcome, Billy."));
    assert_eq!(tab.focus, Some(Focus::NextMove));
}

#[test]
fn a_move_from_a_screen_that_has_been_left_is_dropped() {
    let mut tab = Disk::default().open("#/lotto");
    assert_eq!((tab.guess(5).note().as_str(), tab.focus), ("", None));
}

#[test]
fn a_flash_of_one_group_is_spoken_as_two() {
    let mut tab = Disk::default().open("#/asterisks?seed=otter&flash=2000&min=5&max=6");
    let count = tab.send(Action::Show).asterisks_view().picture.unwrap().marks.len();
    assert!(tab.announcement.starts_with(&format!("Stars in groups of 3, {}.", count - 3)));
}

#[test]
fn time_ends_a_flash_and_so_does_leaving() {
    let flash = "#/asterisks?seed=otter&flash=2000";
    let mut tab = Disk::default().open(flash);
    let showing = |tab: &Tab| tab.asterisks_view().picture.is_some();
    assert_eq!(tab.timer(), None);
    assert_eq!(tab.send(Action::Show).timer().unwrap().milliseconds, 2500);
    assert!(showing(&tab) && tab.announcement.starts_with("Stars in groups of"));
    assert!(!showing(tab.send(Msg::TimeUp)));

    tab.restart(asterisks::Setup::from(asterisks::PRESETS[2].rules)).send(Action::Show);
    let hash = tab.address_bar.hash.clone();
    assert!(showing(&tab) && !showing(tab.visit("#/").visit(&hash)));
}

#[test]
fn draw_takes_a_typed_ticket_or_refuses_it_whole() {
    let mut tab = Disk::default().open("#/lotto");
    let draw = |text: &str| lotto::Action::Draw(text.into());
    assert_eq!(tab.send(draw(" ")).note(), "The ticket has no numbers, six needed.");
    assert_eq!(tab.send(draw("1 2 3 4 5 6")).send(draw("")).tickets(), 2);
    assert_eq!((tab.send(draw("1 1")).note().as_str(), tab.tickets()), ("1 is repeated.", 2));
}

#[test]
fn new_rules_leave_the_old_link_s_game_as_it_was_and_another_game_s_are_dropped() {
    let disk = Disk::default();
    let mut tab = disk.open("#/guess?seed=cat");
    assert_eq!(tab.guess(0).restart(lotto::Setup).guesses(), 1);
    tab.visit("#/guess?seed=cat&tries=7").restart(guess::Setup::from(guess::Rules::CLASSIC));
    assert_eq!((tab.guesses(), disk.open("#/guess?seed=cat").guesses()), (0, 1));
}

#[test]
fn new_rules_skip_a_deal_that_was_abandoned() {
    let mut tab = Disk::default().open("#/guess");
    let secret = tab.seed().secret(guess::PRESETS[2].rules.range(), 1);
    tab.guess(0).send(fair()).guess(secret);
    assert_eq!(tab.guess_statistics().0[2].wins(), 1);
}
