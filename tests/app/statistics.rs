//! What counts towards the statistics, and what does not.

use hunch::games::{Msg as GameMsg, asterisks, guess, lotto};

use crate::{disk::Disk, tab::Tab};

// The seed "otter" deals these first: see fixtures/deals.json.
const SECRETS: [i32; 3] = [42, 39, 82];

impl Tab {
    fn play_again(&mut self) -> &mut Self {
        self.send(guess::Action::PlayAgain)
    }

    fn miss(&mut self, times: usize) -> &mut Self {
        (0..times).fold(self, |tab, _| tab.guess(0))
    }

    fn count(&mut self, number: i32) -> &mut Self {
        self.send(asterisks::Action::Guess(number.to_string()))
    }

    /// Starts the open link again at its first deal.
    fn rewind(&mut self) -> &mut Self {
        self.send(GameMsg::StartLink(self.game().game_link().unwrap()))
    }

    fn games_by_preset(&self) -> Vec<i64> {
        self.guess_statistics().0.iter().map(|preset| preset.games()).collect()
    }
}

#[test]
fn each_preset_has_its_own_wins_and_streaks() {
    let mut tab = Disk::default().open("#/guess?seed=otter");
    tab.guess(SECRETS[0]).play_again().miss(1).guess(SECRETS[1]).play_again().miss(5);
    tab.visit("#/guess?seed=other&tries=7").miss(7).visit("#/guess?seed=custom&tries=1").miss(1);
    let [classic, _, fair, _] = &tab.guess_statistics().0[..] else { panic!() };
    assert_eq!(classic.wins_by_tries, [1, 1, 0, 0, 0]);
    assert_eq!((classic.losses, classic.streak, classic.best_streak), (1, 0, 2));
    assert_eq!((tab.games_by_preset(), fair.wins()), (vec![3, 0, 1, 0], 0));
}

#[test]
fn a_hint_or_a_chosen_secret_sets_no_record() {
    let mut tab = Disk::default().open("#/guess?seed=otter");
    tab.send(guess::Action::Hint).guess(SECRETS[0]);
    assert_eq!(tab.guess_view().stage, guess::Stage::Won { secret: SECRETS[0] });
    tab.visit("#/guess?secret=2ddfa38ad2").guess(45);
    assert_eq!(tab.guess_view().stage, guess::Stage::Won { secret: 45 });
    assert_eq!(tab.games_by_preset(), [0; 4]);
}

#[test]
fn a_shown_answer_sets_no_record_until_the_next_game() {
    use asterisks::Action::{Next, ShowAnswer};
    let mut tab = Disk::default().open("#/asterisks?min=1&max=2&target=1");
    tab.send(ShowAnswer(true)).send(ShowAnswer(false)).count(1).count(2);
    assert_eq!(tab.asterisks_statistics(), Default::default());
    tab.send(Next).count(1).count(2);
    assert_eq!(tab.asterisks_statistics().duels.iter().map(|duel| duel.1).sum::<u64>(), 1);
}

#[test]
fn a_replayed_seed_sets_no_record_until_it_reaches_new_deals() {
    let mut tab = Disk::default().open("#/guess?seed=otter");
    tab.guess(SECRETS[0]).play_again().guess(50);
    tab.rewind().guess(SECRETS[0]).play_again().guess(SECRETS[1]);
    tab.visit("#/guess?seed=otter&tries=7").guess(SECRETS[0]);
    assert_eq!(tab.games_by_preset(), [1, 0, 0, 0]);
    tab.visit("#/guess?seed=otter").play_again().guess(SECRETS[2]);
    assert_eq!(tab.guess_statistics().0[0].wins(), 2);
}

#[test]
fn each_draw_counts_once() {
    let mut tab = Disk::default().open("#/lotto?seed=otter");
    for draws in [3, 5] {
        tab.rewind().send(lotto::Edit::QuickPick);
        (0..draws).for_each(|_| _ = tab.send(lotto::Action::Draw(String::new())));
        assert_eq!(tab.lotto_statistics().tickets(), draws);
    }
}

#[test]
fn the_last_hundred_practices_are_kept() {
    let mut tab = Disk::default().open("#/asterisks?mode=practice");
    let mut practise = |rounds, guess| {
        (0..rounds).for_each(|_| _ = tab.count(guess).send(asterisks::Action::Next));
        tab.asterisks_statistics().practice
    };
    let (before, after) = (practise(1030, 40), practise(10, 20));
    assert_eq!((before.len(), &before[1..]), (100, &after[..99]));
    assert!(after[99].bias < 0);
}
