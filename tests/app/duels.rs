//! What a duel remembers.

use hunch::{
    duel::Seat,
    games::asterisks::{Action, Deals, Rules},
    input::Name,
    random::Seed,
    settings::Setting,
};

use crate::{disk::Disk, tab::Tab};

/// Plays a round of the classic game that goes to `winner`, and shows its reveal.
fn round(tab: &mut Tab, winner: Option<Seat>) -> &mut Tab {
    let deal = tab.send(Action::Next).asterisks_view().deal;
    let count = Seed::new("otter").unwrap().count(Rules::CLASSIC.counts(), deal);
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
fn the_statistics_credit_a_name_and_the_tally_a_seat() {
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
    assert!(tab.announcement.ends_with("Games won: Blue 2, red 1."), "{}", tab.announcement);
}
