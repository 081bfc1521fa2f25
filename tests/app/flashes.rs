//! A flash is always seen.

use hunch::{
    frame::{Dialog, Msg, settings::Setting as PageSetting},
    games::{Msg as GameMsg, asterisks, family, family::Start},
    lesson::{QuizAction, quiz::Msg as QuizMsg},
    sound::Sound,
};

use crate::{
    disk::Disk,
    family::lobby,
    tab::{AnyMsg, Tab},
};

/// Each activity's tab before a flash, with the messages that show it and that answer it.
fn flashes(disk: &Disk) -> [(Tab, AnyMsg, AnyMsg); 3] {
    let practice = disk.open("#/asterisks?seed=otter&flash=2000&mode=practice");
    let mut family = lobby(disk, "otter", &[Start::GrownUp]);
    family.send(family::Action::Start);
    let mut quiz = disk.open("#/lesson?counts=7&flash=2000&mode=quiz");
    quiz.send(QuizMsg::Start(String::new()));
    [
        (practice, asterisks::Action::Show.into(), asterisks::Action::Guess("20".into()).into()),
        (family, family::Action::Ready.into(), family::Action::Answer(0).into()),
        (quiz, QuizAction::Ready.into(), QuizAction::Answer("7".into()).into()),
    ]
}

#[test]
fn one_that_is_cut_short_can_be_seen_once_more_and_the_result_says_so() {
    let interruptions: [fn(&Disk, &mut Tab); 5] = [
        |_, tab| _ = tab.send(Msg::Hidden),
        |_, tab| _ = tab.send(Msg::OpenDialog(Dialog::Help)).send(Msg::CloseDialog),
        |_, tab| match tab.is_in_games_build() {
            true => _ = tab.ask(GameMsg::ClearTally).send(Msg::Cancel),
            false => _ = tab.send(Msg::Hidden),
        },
        |disk, tab| *tab = disk.open(&tab.address_bar.hash),
        |_, tab| {
            let hash = tab.address_bar.hash.clone();
            tab.visit("#/").visit(&hash);
        },
    ];
    for interrupt in interruptions {
        let disk = Disk::default();
        for (mut tab, show, answer) in flashes(&disk) {
            let first = tab.send(show.clone()).announcement.clone();
            interrupt(&disk, &mut tab);
            assert!(tab.timer().is_none() && tab.announcement.contains("You can look again."));
            assert_eq!(tab.send(show.clone()).announcement, first, "the deal is the same");
            interrupt(&disk, &mut tab);
            assert!(tab.send(show).note().contains("cannot be done"), "there is no third look");
            tab.send(answer);
            // A quiz's result is covered after a reload, and the other games ignore this.
            let mut reloaded = disk.open(&tab.address_bar.hash);
            assert!(reloaded.send(QuizMsg::ShowResult).announcement.contains("a second look"));
        }
    }
}

#[test]
fn one_that_ran_its_time_is_not_offered_again() {
    let disk = Disk::default();
    for (mut tab, show, answer) in flashes(&disk) {
        tab.send(show.clone()).send(Msg::TimeUp).send(Msg::Hidden);
        let mut reloaded = disk.open(&tab.address_bar.hash);
        assert_eq!(reloaded.send(show).timer(), None);
        assert!(!reloaded.send(answer).announcement.contains("second look"));
    }
}

#[test]
fn muted_means_no_ticks_and_the_flash_is_told_in_words() {
    for (mut tab, show, _) in flashes(&Disk::default()) {
        tab.send(PageSetting::Ticks(true)).send(PageSetting::Sound(true));
        assert_eq!(tab.send(PageSetting::Sound(false)).sound, Some(Sound::default()));
        assert_eq!(tab.send(show).sound, Some(Sound::default()));
        assert!(tab.announcement.contains("groups"));
    }
}

#[test]
fn leaving_or_moving_on_stops_the_sound_and_the_end_of_a_flash_does_not() {
    for is_sound_on in [true, false] {
        for (mut tab, show, answer) in flashes(&Disk::default()) {
            tab.send(PageSetting::Ticks(true)).send(PageSetting::Sound(is_sound_on)).send(show);
            assert_eq!(tab.send(Msg::TimeUp).sound, None);
            assert!(tab.send(answer).sound.clone().unwrap().ticks.is_empty());
            assert_eq!(tab.send(Msg::Hidden).sound, Some(Sound::default()));
            assert_eq!(tab.visit("#/").sound, Some(Sound::default()));
        }
    }
}

#[test]
fn a_game_whose_answer_was_shown_says_at_the_win_that_it_sets_no_record() {
    use asterisks::Action::{Guess, ShowAnswer};
    let mut tab = Disk::default().open("#/asterisks?seed=otter&target=1&answer=1");
    tab.send(ShowAnswer(false)).send(Guess("51".into())).send(Guess("20".into()));
    assert!(
        tab.announcement
            .contains("The answer was shown, so this game does not count in Statistics.")
    );
}
