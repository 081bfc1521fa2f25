mod common;

use common::{seed, ticket};
use hunch::{
    games::{
        duel::{Score, Seat, Tally},
        lotto::{
            Deals, Edit,
            duel::{Action::*, *},
        },
    },
    lottery::{Cents, Ticket},
};

/// The balls always come in order, from 1.
struct InOrder;

impl Deals for InOrder {
    fn balls(&self, _: u64) -> Ticket {
        ticket("1 2 3 4 5 6")
    }

    fn order(&self, _: u64) -> Vec<u8> {
        (1..=55).collect()
    }

    fn multiple(&self, most: u32, _: u64) -> u32 {
        most
    }

    fn quick_pick(&self, index: u64) -> Ticket {
        self.balls(index)
    }
}

fn after(game: &Game, actions: impl IntoIterator<Item = Action>) -> Game {
    actions.into_iter().fold(game.clone(), |game, action| game.reduce(&action, &InOrder).unwrap())
}

/// The starter's ticket is first.
fn drawn(game: &Game, tickets: [&str; 2]) -> Game {
    after(game, tickets.map(|ticket| Done(ticket.into())).into_iter().chain([Finish]))
}

fn view(game: &Game) -> View {
    game.view(Tally::default())
}

#[test]
fn more_matches_win_and_further_balls_part_level_tickets_but_pay_nothing() {
    for (tickets, winner, balls, won) in [
        (["1 2 3 20 21 22", "1 7 8 9 10 11"], Some(Seat::One), 6, [5, 0]),
        (["7 8 9 10 11 12", "1 30 31 32 33 34"], Some(Seat::Two), 6, [0, 0]),
        // Both have 7 and 8, which change nothing.
        (["1 2 7 8 11 40", "3 4 7 8 10 41"], Some(Seat::Two), 10, [0, 0]),
        (["1 2 3 50 51 54", "1 2 3 50 51 55"], Some(Seat::One), 54, [5, 5]),
        (["1 20 21 22 23 24", "2 20 21 22 23 24"], None, 6, [0, 0]),
    ] {
        let view = view(&drawn(&Game::new(0), tickets));
        assert_eq!((view.round_winner(), view.landed.len()), (winner, balls), "{tickets:?}");
        assert_eq!(view.totals.map(|totals| totals.won()), won.map(Cents::dollars));
    }
}

#[test]
fn the_same_ticket_twice_is_refused() {
    let second = after(&Game::new(0), [Done("1 2 3 4 5 6".into()), Edit(Edit::QuickPick)]);
    let refusal = second.reduce(&Done(String::new()), &InOrder).unwrap_err();
    assert_eq!(refusal.to_string(), "The two tickets are the same. Change a number.");
}

#[test]
fn the_starter_alternates_and_the_first_to_2_wins() {
    let tickets = ["1 2 3 20 21 22", "30 31 32 33 34 35"];
    let first = drawn(&Game::new(0), tickets);
    assert_eq!(view(&after(&first, [Next])).turn(), Some(Seat::Two));
    let second = drawn(&after(&first, [Next]), tickets);
    let third = after(&second, [SameNumbers, Finish]);
    assert_eq!([&first, &second, &third].map(|game| view(game).score.0), [[1, 0], [1, 1], [1, 2]]);
    assert_eq!(view(&third).totals.map(|totals| totals.spent()), [Cents::dollars(6); 2]);
    assert_eq!(third.reduce(&SameNumbers, &InOrder), Err(Refusal::NotNow));

    let rematch = view(&after(&third, [Next]));
    assert_eq!(
        (rematch.round, rematch.score, rematch.totals),
        (1, Score([0, 0]), Default::default())
    );
}

#[test]
fn either_seat_wins_half_the_rounds_and_about_two_in_five_are_level() {
    let (seed, rounds) = (seed("fair"), 10_000);
    let (mut first_seat, mut level) = (0, 0);
    for deal in 0..rounds {
        let moves = [Done("1 2 3 4 5 6".into()), Done("9 18 27 36 45 54".into()), Finish];
        let game =
            moves.iter().fold(Game::new(2 * deal), |game, it| game.reduce(it, &seed).unwrap());
        first_seat += u64::from(view(&game).round_winner() == Some(Seat::One));
        level += u64::from(view(&game).balls().1.is_some());
    }
    assert!((4_800..5_200).contains(&first_seat), "{first_seat}");
    assert!((3_700..4_300).contains(&level), "{level}");
}
