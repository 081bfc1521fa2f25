//! What a duel remembers.

use hunch::{
    games::asterisks::{
        Action, Deals, Rules, Seat,
        activity::{Asterisks, PLAYERS},
    },
    input::Name,
    random::Seed,
    shell::model::Msg,
};

use crate::page::{Disk, Tab};

/// Plays a round of the classic game that goes to `winner`, and shows its reveal.
fn round(tab: &mut Tab, winner: Option<Seat>) -> &mut Tab {
    let deal = tab.count(Action::Next).view::<Asterisks>().unwrap().view.deal;
    let count = Seed::new("otter").unwrap().count(Rules::CLASSIC.counts(), deal);
    for seat in [Seat::One, Seat::Two] {
        let guess = if winner == Some(seat) { count } else { 20 + (count - 19) % 44 };
        tab.count(Action::Guess(guess.to_string()));
    }
    tab
}

#[test]
fn a_game_keeps_its_last_ten_rounds_and_three_ties_suggest_quick_eyes() {
    let disk = Disk::default();
    let mut tab = disk.open("#/asterisks?seed=otter");
    let rounds = |tab: &Tab| tab.view::<Asterisks>().unwrap().rounds;
    for tie in 1..=11 {
        assert_eq!(rounds(round(&mut tab, None)).has_many_ties(&Rules::CLASSIC), tie >= 3);
    }
    round(round(&mut tab, Some(Seat::Two)), Some(Seat::Two));
    let winners: Vec<_> = rounds(&tab).0.iter().map(|round| round.winner).collect();
    assert_eq!((winners.len(), &winners[7..]), (10, &[None, Some(Seat::Two), Some(Seat::Two)][..]));
    assert_eq!(rounds(&disk.open("#/asterisks?seed=otter")), rounds(&tab));
    assert_eq!(rounds(tab.count(Action::Next)).0, []);
}

#[test]
fn wins_belong_to_a_name_and_not_to_a_seat() {
    let mut tab = Disk::default().open("#/asterisks?seed=otter");
    for (names, winner) in
        [(["", ""], Seat::One), (["Red", "Blue"], Seat::One), (["Blue", "red"], Seat::Two)]
    {
        tab.send(Msg::Configure(vec![PLAYERS.to(&names.map(|name| Name::new(name).unwrap()))]));
        round(round(&mut tab, Some(winner)), Some(winner));
    }
    assert_eq!(
        tab.records::<Asterisks>().duels().collect::<Vec<_>>(),
        [("red", 2), ("Player 1", 1)]
    );
}
