//! The games for two: what they remember, and the pair that plays all three.

use hunch::{
    frame::{Dialog, Msg},
    games::{
        GameKind, Msg as GameMsg, Setting, Setup, asterisks,
        asterisks::{Action, Deals, Rules},
        duel::{Seat, Tally, Wins},
        guess, lotto,
    },
    input::Name,
    site::Route,
};

use crate::{disk::Disk, tab::Tab};

/// Plays a round of the classic game that goes to `winner`, and shows its reveal.
pub fn round(tab: &mut Tab, winner: Option<Seat>) -> &mut Tab {
    let deal = tab.send(Action::Next).asterisks_view().deal;
    let count = tab.seed().count(Rules::CLASSIC.counts(), deal);
    for seat in [Seat::One, Seat::Two] {
        let guess = if winner == Some(seat) { count } else { 20 + (count - 19) % 44 };
        tab.send(Action::Guess(guess.to_string()));
    }
    tab
}

#[test]
fn a_game_keeps_its_last_ten_rounds() {
    let disk = Disk::default();
    let mut tab = disk.open("#/asterisks?seed=otter");
    let rounds = |tab: &Tab| tab.asterisks_view().rounds;
    (0..11).for_each(|_| _ = round(&mut tab, None));
    round(round(&mut tab, Some(Seat::Two)), Some(Seat::Two));
    let winners: Vec<_> = rounds(&tab).iter().map(|round| round.winner).collect();
    assert_eq!((winners.len(), &winners[7..]), (10, &[None, Some(Seat::Two), Some(Seat::Two)][..]));
    assert_eq!(rounds(&disk.open("#/asterisks?seed=otter")), rounds(&tab));
    assert_eq!(rounds(tab.send(Action::Next)), []);
}

#[test]
fn the_statistics_credit_a_name_and_the_tally_a_person() {
    let mut tab = Disk::default().open("#/asterisks?seed=otter");
    for (names, winner) in
        [(["", ""], Seat::One), (["Red", "Blue"], Seat::One), (["Blue", "red"], Seat::Two)]
    {
        tab.send(Setting::Players(names.map(|name| Name::new(name).unwrap())));
        round(round(&mut tab, Some(winner)), Some(winner));
    }
    assert_eq!(
        tab.asterisks_statistics().duels.iter().collect::<Vec<_>>(),
        [("red", 2), ("Player 1", 1)]
    );
    assert!(tab.announcement.ends_with("Games won: Blue 0, red 3."), "{}", tab.announcement);
}

fn rename<'a>(tab: &'a mut Tab, names: [&str; 2]) -> &'a mut Tab {
    tab.send(Setting::Players(names.map(|name| Name::new(name).unwrap())))
}

fn guess_in_duel(tab: &mut Tab, guess: i32) -> &mut Tab {
    tab.send(guess::duel::Action::Guess(guess.to_string()))
}

/// Player 2 finds their number at once, twice.
fn win_guess_duel(tab: &mut Tab) {
    for _ in 0..2 {
        let view = tab.send(guess::duel::Action::Next).guess_duel_view();
        let [one, two] = guess::duel::dealt_secrets(view.range, &tab.seed(), view.deal);
        for _ in 0..2 {
            let is_two = tab.guess_duel_view().turn() == Some(Seat::Two);
            guess_in_duel(tab, if is_two { two } else { (one + 1) % 100 });
        }
    }
}

/// On the seed `otter`, player 1 wins both rounds. The last draw is left with no ball landed.
fn win_lotto_duel(tab: &mut Tab) {
    use lotto::duel::Action::{Done, Finish, SameNumbers};
    for action in [Done("4 13 21 5 14 33".into()), Done("1 2 3 6 7 8".into()), Finish, SameNumbers]
    {
        tab.send(action);
    }
}

#[test]
fn one_tally_runs_across_the_three_games_until_it_is_cleared() {
    let disk = Disk::default();
    let mut tab = disk.open("#/asterisks?seed=otter");
    round(round(rename(&mut tab, ["Sam", "Jo"]), Some(Seat::One)), Some(Seat::One));
    win_guess_duel(tab.visit("#/guess?mode=duel"));
    assert!(tab.announcement.ends_with("Jo wins the game! 0 to 2. Games won: Sam 1, Jo 1."));
    win_lotto_duel(rename(&mut tab, ["Kim", "Jo"]).visit("#/lotto?seed=otter&mode=duel"));

    let mut reloaded = disk.open("#/guess?mode=duel");
    assert_eq!(reloaded.players().tally, Tally([2, 1]));
    assert!(reloaded.send(GameMsg::ClearTally).players().tally.is_empty());
    let guess: Wins = reloaded.statistics_of(GameKind::GuessDuel);
    let lotto: lotto::duel::Statistics = reloaded.statistics_of(GameKind::LottoDuel);
    assert_eq!(Vec::from_iter(guess.iter().chain(lotto.wins.iter())), [("Jo", 1), ("Kim", 1)]);
    assert_eq!(lotto.totals.tickets(), 4);
}

#[test]
fn a_draw_is_stored_at_the_press_and_shown_only_as_it_lands() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto?seed=otter&mode=duel");
    win_lotto_duel(&mut tab);
    let reloaded = disk.open("#/lotto?seed=otter&mode=duel").lotto_duel_view();
    assert_eq!((reloaded.score.0, reloaded.tally), ([2, 0], Tally([1, 0])));

    let mut waited = 0;
    while let Some(timer) = tab.timer() {
        let view = tab.lotto_duel_view();
        assert_eq!((view.score.0, view.tally), ([1, 0], Tally::default()));
        assert!(!tab.announcement.contains("wins"), "{}", tab.announcement);
        waited += timer.milliseconds;
        tab.send(Msg::TimeUp);
    }
    assert_eq!((tab.lotto_duel_view(), waited), (reloaded, 3_000));
}

#[test]
fn every_ticket_of_a_run_is_counted_once_whenever_it_is_left() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto?seed=long");
    tab.draw().send(lotto::Action::DrawUntilWin).send(Msg::TimeUp).send(Msg::TimeUp);
    assert_eq!(tab.announcement, "Drawing…");
    let reloaded = disk.open("#/lotto?seed=long");
    assert!(reloaded.tickets() > tab.tickets());
    assert_eq!(tab.send(Msg::Hidden).lotto_view(), reloaded.lotto_view());
    assert_eq!(tab.lotto_statistics(), tab.lotto_view().totals);
}

#[test]
fn a_duel_is_heard_a_turn_at_a_time() {
    let mut tab = Disk::default().open("#/guess?seed=otter&mode=duel");
    rename(&mut tab, ["Sam", "Jo"]).send(guess::duel::Action::Choose);
    for secret in ["30", "70"] {
        assert!(tab.announcement.ends_with("Hide a number from 0 to 100."));
        tab.send(guess::duel::Action::Hide(secret.into()));
    }
    assert_eq!(tab.announcement, "Round 1, 0 to 0. Over to Sam. 0 to 100 remain.");
    for (guess, said) in [
        (50, "Sam, your guess is too low. Over to Jo. 0 to 100 remain."),
        (101, "Jo, you entered a number outside the range. Try again!"),
        (50, "Jo, your guess is too high. Over to Sam. 51 to 100 remain."),
        (50, "Sam, your guess is too low. You already tried 50. Over to Jo. 0 to 49 remain."),
        (60, "Jo, your guess is too high. Over to Sam. 51 to 100 remain."),
        (
            70,
            "Sam, you guessed my number in 3 tries. Congratulations! Over to Jo. 0 to 49 remain. One guess is left to make it a tie.",
        ),
        (20, "Jo, your guess is too low. The number was 30. Sam wins the round! 1 to 0."),
    ] {
        assert_eq!(guess_in_duel(&mut tab, guess).announcement, said);
    }
}

#[test]
fn a_duel_has_its_own_game_and_links_beside_the_game_for_one() {
    let disk = Disk::default();
    let mut tab = disk.open("#/guess");
    guess_in_duel(tab.guess(0).visit("#/guess?MODE=Duel"), 0);
    assert_eq!(tab.route(), Some(Route::Game(GameKind::GuessDuel)));
    assert_eq!(tab.visit("#/guess").guesses(), 1);
    assert_eq!(disk.open("#/guess?mode=duel").guess_duel_view().turn(), Some(Seat::Two));

    tab.visit("#/guess?seed=a&mode=duel&max=20&tries=1&secret=2ddfa38ad2");
    assert!(tab.notice().ends_with("link: tries, secret."));
    assert_eq!(tab.share(), "#/guess?seed=a&min=0&max=20&mode=duel&v=1");
    assert_eq!(tab.visit("#/lotto?mode=duel&seed=a").share(), "#/lotto?seed=a&mode=duel&v=1");
    assert!(tab.visit("#/guess?mode=dual").announcement.contains("duel"));
}

#[test]
fn a_harder_game_resumes_with_its_flash_and_its_link_stays_classic() {
    let disk = Disk::default();
    let mut tab = disk.open("#/asterisks?seed=otter");
    tab.send(Action::Guess("51".into())).send(Action::Guess("51".into())).send(Action::Harder);
    let mut reloaded = disk.open("#/asterisks?seed=otter");
    assert_eq!(reloaded.asterisks_view().flash_ms, Some(2_000));
    assert!(!reloaded.share().contains("flash"));
}

#[test]
fn a_finished_duel_keeps_the_names_that_it_was_won_under() {
    let disk = Disk::default();
    let mut tab = disk.open("#/guess?mode=duel&seed=otter&min=1&max=2&target=1");
    rename(&mut tab, ["Ann", "Bob"]).send(guess::duel::Action::Choose);
    for text in ["1", "1"] {
        tab.send(guess::duel::Action::Hide(text.into()));
    }
    rename(guess_in_duel(guess_in_duel(&mut tab, 1), 2), ["Bob", "Cy"]);
    let mut reloaded = disk.open(&tab.address_bar.hash);
    assert!(reloaded.announcement.contains("Ann wins the game!"), "{}", reloaded.announcement);
    assert_eq!(reloaded.send(guess::duel::Action::Next).game_screen().names()[1].or(""), "Cy");
}

#[test]
fn the_offer_of_another_game_starts_one_and_keeps_one_under_way() {
    let offer = GameKind::Asterisks.next_game_address().to_string();
    let mut tab = Disk::default().open("#/asterisks");
    assert_eq!(round(&mut tab, Some(Seat::One)).visit(&offer).asterisks_view().score.0, [1, 0]);
    assert_eq!(round(&mut tab, Some(Seat::One)).visit(&offer).asterisks_view().score.0, [0, 0]);
    assert_eq!(tab.address_bar.hash, "#/asterisks");
}

#[test]
fn a_rematch_can_stay_harder() {
    let disk = Disk::default();
    let mut tab = disk.open("#/asterisks?seed=otter&target=1");
    let count = |tab: &Tab| tab.seed().count(Rules::CLASSIC.counts(), tab.asterisks_view().deal);
    let right = Action::Guess(count(&tab).to_string());
    tab.send(right.clone()).send(right).send(Action::Harder).send(Action::Show);
    round(&mut tab, Some(Seat::Two));
    assert!(tab.asterisks_view().can_stay_harder && tab.timer().is_none());
    let view = disk.open(&tab.send(Action::Harder).address_bar.hash).asterisks_view();
    assert_eq!((view.round, view.score.0, view.flash_ms), (1, [0, 0], Some(2_000)));
}

#[test]
fn a_preset_asks_only_once_someone_has_scored_and_the_answer_stays_shown() {
    let quick_eyes =
        || GameMsg::ChooseRules(asterisks::Setup::from(asterisks::PRESETS[2].rules).into());
    for (winner, asks) in [(None, false), (Some(Seat::One), true)] {
        let mut tab = Disk::default().open("#/asterisks");
        round(&mut tab, winner).send(Action::ShowAnswer(true)).ask(quick_eyes());
        assert_eq!(tab.confirmation().is_some(), asks);
        let view = tab.send(Msg::Confirm).asterisks_view();
        assert!(view.flash_ms.is_some() && view.shown_answer.is_some());
    }
}

#[test]
fn rules_that_were_typed_and_not_saved_are_mentioned_and_kept() {
    let typed = Setup::from(asterisks::Setup::from(Rules::new(3, 9, 4, None).unwrap()));
    let mut tab = Disk::default().open("#/asterisks");
    tab.send(Msg::OpenDialog(Dialog::Options)).send(GameMsg::DraftRules(Some(typed.clone())));
    assert!(tab.send(Msg::CloseDialog).note().starts_with("The rules have not changed."));
    assert_eq!(tab.send(Msg::OpenDialog(Dialog::Options)).game_screen().custom_rules, Some(typed));
    assert_eq!(tab.send(Msg::CloseDialog).note(), "");
}

#[test]
fn a_typed_ticket_outlasts_a_reload_and_done_can_be_taken_back() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto?mode=duel");
    let typed = lotto::duel::Action::Edit(lotto::Edit::Type("1 2 3 3".into()));
    let picks = |tab: &Tab| tab.lotto_duel_view().picks.map(|picks| picks.count());
    assert_eq!(picks(tab.send(GameMsg::DraftMove(typed.into()))), [0, 0]);
    assert_eq!(picks(&disk.open("#/lotto?mode=duel")), [3, 0]);
    tab.send(lotto::duel::Action::Done("1 2 3 4 5 6".into())).send(lotto::duel::Action::TakeBack);
    assert_eq!((tab.lotto_duel_view().turn(), picks(&tab)), (Some(Seat::One), [6, 0]));
}

#[test]
fn a_badge_on_home_belongs_to_the_game_that_its_link_opens() {
    let mut practice = Rules::CLASSIC;
    practice.mode = asterisks::Mode::Practice;
    let mut tab = Disk::default().open("#/asterisks");
    tab.restart(asterisks::Setup::from(practice)).send(Action::Guess("30".into()));
    assert!(tab.visit("#/").home().under_way.is_empty() && tab.home().has_linked_work);
    tab.visit("#/asterisks?players=2").send(Action::Guess("30".into()));
    assert_eq!(tab.visit("#/").home().under_way, [GameKind::Asterisks]);
}
