//! Sending a finished game to a friend, and sending a result back.

use hunch::games::{Challenge, Msg, Setting, climb, guess};

use crate::{disk::Disk, tab::Tab};

const BILLY: &str = "#/guess?seed=billy+293";

impl Tab {
    pub fn challenge(&self) -> Challenge {
        self.game_screen().challenge()
    }

    /// Returns the text, and the link.
    fn send_challenge(&mut self) -> (String, String) {
        let sent = self.send(Msg::ChallengeSent).challenge().to_send.unwrap();
        (sent.text, sent.link.to_string())
    }

    fn standing(&self) -> String {
        self.challenge().standing.unwrap_or_default()
    }
}

fn guesser(hash: &str) -> Tab {
    let mut tab = Disk::default().open(hash);
    tab.send(Setting::Guesser(Some(hunch::input::Name::new("Billy").unwrap())));
    tab
}

#[test]
fn a_climb_goes_to_a_friend_and_comes_back_with_both_heights() {
    let mut sender = Disk::default().open("#/climb");
    assert_eq!(sender.challenge(), Challenge::default());
    let (_, link) = sender.climb_to(4).send_challenge();
    assert!(link.ends_with("&beat=4&v=1"), "{link}");

    let mut friend = Disk::default().open(&link);
    assert_eq!((friend.seed(), friend.challenge().to_beat), (sender.seed(), Some(4)));
    assert!(friend.announcement.ends_with("Your friend climbed 4 steps."));
    assert!(friend.climb_to(6).announcement.ends_with("You 6, your friend 4."));
    assert!(friend.challenge().to_send.unwrap().is_reply);

    sender.send(climb::Action::Start).visit(&friend.send_challenge().1);
    assert_eq!(sender.standing(), "You 4, your friend 6.");
    assert_eq!(friend.send(climb::Action::Start).challenge(), Challenge::default());
}

#[test]
fn a_guessing_game_carries_its_number_and_shows_only_how_many_tries() {
    let mut sender = guesser(BILLY);
    let (text, link) = sender.guess(20).guess(70).guess(45).send_challenge();
    assert_eq!(text, "Hunch · Guess the number · I found it in 3 tries.\n⬜⬜🟩");
    assert!(!sender.challenge().to_send.unwrap().is_reply);
    assert!(link.ends_with("&secret=2ddfa38ad2&beat=3&v=1") && !link.contains("billy"), "{link}");

    let mut friend = guesser(&link);
    assert_eq!(friend.standing(), "Your friend found it in 3 tries.");
    assert_eq!(friend.guess(50).guess(45).standing(), "You 2, your friend 3.");
    let reply = friend.send_challenge().1;
    assert_eq!(reply, link.replace("beat=3", "beat=2"));
    assert_eq!(sender.visit(&reply).standing(), "You 3, your friend 2.");
    assert_eq!(
        sender.guess_statistics(),
        guesser(BILLY).guess(20).guess(70).guess(45).guess_statistics()
    );

    assert_eq!(friend.send(guess::Action::PlayAgain).challenge(), Challenge::default());
    let again = friend.game().game_link().unwrap();
    assert_eq!(friend.send(Msg::StartLink(again)).guess(45).send_challenge().1, reply);
}

#[test]
fn a_loss_can_be_sent_a_hint_is_admitted_and_a_chosen_number_gets_a_reply() {
    let mut sender = guesser(BILLY);
    sender.send(guess::Action::Hint);
    (1..=5).for_each(|number| _ = sender.guess(number));
    let (text, link) = sender.send_challenge();
    assert!(
        text.ends_with("I did not find it. I had a hint.\n⬜⬜⬜⬜⬜") && link.contains("&beat=0&")
    );
    assert_eq!(guesser(&link).guess(45).standing(), "Your friend did not find it.");

    let chosen = guesser("#/guess?secret=2ddfa38ad2").guess(45).challenge().to_send.unwrap();
    assert!(chosen.is_reply && chosen.link.to_string().contains("&beat=1&"));
}

#[test]
fn the_score_to_beat_makes_no_other_game_and_no_fresh_attempt() {
    let disk = Disk::default();
    disk.open("#/climb?seed=otter&beat=3").climb_to(2);
    assert_eq!(disk.open("#/climb?seed=otter").standing(), "You 2, your friend 3.");
    assert_eq!(disk.open("#/climb?seed=otter&beat=9").standing(), "You 2, your friend 9.");
    assert_eq!(disk.open("#/climb?beat=9").game().link, None);
}

#[test]
fn a_bad_score_is_named_and_the_game_still_opens() {
    for (hash, cause) in [
        ("#/climb?seed=a&beat=lots", "beat=lots. The score to beat must be a whole number"),
        ("#/climb?seed=a&beat=-1", "beat=-1. The score to beat must be from 0 to 9,999."),
        ("#/guess?seed=a&beat=6", "beat=6. The score to beat must be from 0 to 5."),
    ] {
        let tab = Disk::default().open(hash);
        assert!(tab.notice().contains(cause), "{}", tab.notice());
        assert_eq!((tab.is_broken(), tab.challenge().to_beat), (false, None));
    }
}
