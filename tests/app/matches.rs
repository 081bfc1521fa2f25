//! "Play a match".

use hunch::{
    frame::Msg,
    games,
    games::{
        GameKind, View,
        duel::{Seat, Wins},
        series,
        series::{Action, Event::*},
    },
};

use crate::{common::Monkey, disk::Disk, duels::round, fuzz, tab::Tab};

impl Tab {
    fn match_view(&self) -> series::View {
        self.view().try_into().unwrap()
    }

    /// Plays at random until the game in play has been won.
    fn finish_game(&mut self, monkey: &mut Monkey) -> &mut Self {
        while self.match_view().results.len() < self.match_view().number {
            if let games::Msg::Play(action) =
                fuzz::game_message(monkey, *self.match_view().game, self)
            {
                self.send(Action::Play(action.into()));
            }
        }
        self
    }

    /// Returns the games that it took.
    fn finish_match(
        &mut self,
        monkey: &mut Monkey,
        passed: &[series::Event],
    ) -> Vec<series::Event> {
        while self.match_view().champion.is_none() {
            match passed.contains(&self.match_view().event) {
                true => self.send(Action::Pass),
                false => self.finish_game(monkey).send(Action::Next),
            };
        }
        self.match_view().results.iter().map(|result| result.0).collect()
    }
}

#[test]
fn the_games_come_in_turn_without_those_passed_over_until_someone_has_three() {
    let mut monkey = Monkey::new(33);
    for (passed, order) in [
        (&[][..], [FaceOff, Guess, Lotto, QuickEyes, FaceOff]),
        (&[FaceOff], [Guess, Lotto, QuickEyes, Guess, Lotto]),
        (&[FaceOff, Guess, QuickEyes], [Lotto; 5]),
    ] {
        let mut tab = Disk::default().open("#/match");
        let mut longest = 0;
        for _ in 0..8 {
            let played = tab.finish_match(&mut monkey, passed);
            let view = tab.match_view();
            assert!(
                order.starts_with(&played) && view.score.0[view.champion.unwrap() as usize] == 3
            );
            assert!(tab.announcement.contains("is the champion!"));
            longest = longest.max(played.len());
            tab.send(Action::Rematch);
        }
        let wins: Wins = tab.statistics_of(GameKind::Match);
        assert_eq!((longest, wins.iter().map(|it| it.1).sum::<u64>()), (5, 8));
    }
}

#[test]
fn only_a_game_with_no_move_can_be_passed_over_and_never_the_last() {
    let mut tab = Disk::default().open("#/match");
    let start = Action::Play(games::Action::from(games::face_off::Action::Start).into());
    assert!(!tab.send(start).match_view().can_pass);
    tab.restart(series::Setup).send(Action::Pass).send(Action::Pass).send(Action::Pass);
    assert!(!tab.send(Action::Pass).note().is_empty() && tab.match_view().event == QuickEyes);
}

#[test]
fn it_resumes_and_leaves_the_pair_s_own_games_as_they_were() {
    let (disk, mut monkey) = (Disk::default(), Monkey::new(34));
    let mut tab = disk.open("#/asterisks");
    round(&mut tab, Some(Seat::One));
    let own = disk.get("asterisks:game");
    tab.visit("#/match")
        .send(Action::Pass)
        .send(Action::Pass)
        .send(Action::Pass)
        .finish_game(&mut monkey);
    assert_eq!(disk.open("#/match?again=1").match_view(), tab.send(Msg::TimeUp).match_view());
    assert!(
        matches!(*tab.match_view().game, View::Asterisks(view) if view.score.winner(2).is_some())
    );
    assert_eq!(disk.get("asterisks:game"), own);

    tab.finish_match(&mut monkey, &[]);
    assert_eq!(tab.visit("#/").visit("#/match?again=1").match_view().number, 1);
}
