mod common;

use common::{seed, ticket};
use hunch::{
    games::lotto::{Edit::*, *},
    i18n::decimal,
    lottery::{
        Cents, LotteryKind, Ticket,
        super_lotto::{PRICE, SHAPE},
    },
};

/// Draw `n` matches `n` numbers of 1 to 6, and every prize is its largest or else `self.0`.
struct Script(Option<u32>);

impl Deals for Script {
    fn balls(&self, index: u64) -> Ticket {
        let ball = |ball: u64| if ball <= index { ball } else { ball + 40 }.to_string();
        ticket(&(1..=6).map(ball).collect::<Vec<_>>().join(" "))
    }

    fn order(&self, index: u64) -> Vec<u8> {
        self.balls(index).balls().iter().collect()
    }

    fn multiple(&self, most: u32, _: u64) -> u32 {
        self.0.unwrap_or(most)
    }

    fn quick_pick(&self, index: u64) -> Ticket {
        self.balls(index)
    }
}

/// With every ball landed.
fn after(game: &Game, actions: impl IntoIterator<Item = impl Into<Action>>) -> Game {
    let actions = actions.into_iter().map(Into::into).chain([Action::Finish]);
    actions.fold(game.clone(), |game, action| game.reduce(&action, &Script(None)).unwrap())
}

#[test]
fn every_tier_pays_and_adds_to_the_totals() {
    let mut game = after(&Game::new(0), (1..=6).map(Toggle));
    for expected in [
        "You matched 0 numbers. Our schools WIN.",
        "You matched 1 number. Our schools WIN.",
        "You matched 2 numbers. Our schools WIN.",
        "You matched 3 numbers. You win $5.00!",
        "You matched 4 numbers. You win $36.00!",
        "You matched 5 numbers. You win $25,000.00!",
        "You matched 6 numbers. You win $100,000,000.00!",
    ] {
        game = after(&game, [Action::Draw(String::new())]);
        let draw = game.view().draw().unwrap();
        assert_eq!(format!("{} {}", words::matched(&draw), words::prize(&draw)), expected);
    }
    let totals = game.view().totals;
    assert_eq!(
        (totals.tickets(), [totals.spent(), totals.won(), totals.balance()]),
        (7, [14, 100_025_041, 100_025_027].map(Cents::dollars))
    );

    let cleared = after(&game, [Clear]).view();
    assert_eq!((cleared.picks.count(), cleared.draw(), cleared.totals), (0, None, totals));
}

#[test]
fn the_top_prizes_are_whole_multiples() {
    for (deal, multiple, prize) in [(5, 1, 1_000), (5, 13, 13_000), (6, 1, 1_000_000)] {
        let game = after(&Game::new(deal), [Enter("1 2 3 4 5 6".into())]);
        let game = game.reduce(&Action::Draw(String::new()), &Script(Some(multiple))).unwrap();
        assert_eq!(after(&game, [Action::Finish]).view().draw().unwrap().prize, prize);
    }
}

#[test]
fn a_ticket_takes_six_balls_from_1_to_55() {
    let five = after(&Game::new(0), [1, 2, 3, 4, 55].map(Toggle));
    let refused =
        |game: &Game, action| game.reduce(&action, &Script(None)).unwrap_err().to_string();
    assert_eq!(
        refused(&five, Action::Draw(String::new())),
        "The ticket has five numbers, six needed."
    );
    assert_eq!(refused(&five, Toggle(0).into()), "0 is outside 1 to 55.");
    assert_eq!(refused(&five, Toggle(56).into()), "56 is outside 1 to 55.");
    let six = after(&five, [Toggle(9)]);
    assert_eq!(
        refused(&six, Toggle(10).into()),
        "No room for 10: that makes seven numbers, six needed."
    );
    assert_eq!(after(&six, [Toggle(9)]), five);
}

#[test]
fn quick_picks_differ_and_do_not_shift_the_draws() {
    let (once, twice) =
        (after(&Game::new(3), [QuickPick]), after(&Game::new(3), [QuickPick, QuickPick]));
    assert_ne!(once.view().picks, twice.view().picks);
    let drawn = |game| after(game, [Action::Draw(String::new())]).view().draw().unwrap().balls;
    assert_eq!(drawn(&once), drawn(&twice));
}

#[test]
fn the_odds_equal_a_full_count_of_every_draw() {
    let mine: u64 = [3, 11, 19, 27, 35, 43].iter().map(|ball| 1 << (ball - 1)).sum();
    let mut ways = [0_i64; 7];
    // Gosper's hack steps through every 55-bit number with six bits set.
    let mut set = 0b11_1111_u64;
    while set < 1 << 55 {
        ways[(mine & set).count_ones() as usize] += 1;
        let carried = set + (set & set.wrapping_neg());
        set = carried | (set ^ carried) >> (2 + set.trailing_zeros());
    }
    assert_eq!(ways, [13_983_816, 11_441_304, 3_178_140, 368_480, 17_640, 294, 1]);
    assert_eq!(SHAPE.outcomes().map(|outcome| SHAPE.ways(outcome)).collect::<Vec<_>>(), ways);
    assert_eq!((SHAPE.tickets(), ways.iter().sum()), (28_989_675, 28_989_675));
}

#[test]
fn two_dollars_is_the_lowest_price_at_which_the_schools_win() {
    let lottery = LotteryKind::SuperLotto.lottery();
    let means =
        [lottery.mean_prize(), lottery.mean_prize_without_jackpot()].map(|cents| cents / 100.0);
    assert_eq!(lottery.prize_fund(), Cents::dollars(56_799_440));
    assert_eq!(means.map(|mean| decimal(mean, 4)), ["1.9593", "0.2173"]);
    assert_eq!(means[0].ceil() as i64, PRICE);
}

/// Each view from a press to its result, with no skipping.
fn played_out(game: &Game, press: Action) -> Vec<View> {
    let step = |game: &Game, action| game.reduce(&action, &seed("otter")).unwrap();
    let advance = |game: &Game| game.view().draw().is_none().then(|| step(game, Action::Advance));
    std::iter::successors(Some(step(game, press)), advance).map(|game| game.view()).collect()
}

#[test]
fn balls_land_one_by_one_and_no_view_has_the_prize_before_the_last() {
    let views = played_out(&Game::new(0), Action::Draw("4 13 21 1 2 3".into()));
    let order = [4, 13, 54, 21, 30, 34];
    for (landed, (view, matches)) in views.iter().zip([0, 1, 2, 2, 3, 3, 3]).enumerate() {
        let won = Cents::dollars(if landed < 6 { 0 } else { 5 });
        assert_eq!((&view.landed[..], view.matches()), (&order[..landed], Some(matches)));
        assert_eq!((view.totals.spent(), view.totals.won()), (Cents::dollars(2), won));
    }
    assert_eq!(views.len(), 7);
}

#[test]
fn drawing_until_a_win_is_the_same_as_drawing_one_by_one_and_counts_up() {
    let seed = seed("otter");
    let step = |game: &Game, action| game.reduce(&action, &seed).unwrap();
    for first in (0..4_000).step_by(100) {
        let filled = step(&Game::new(first), Enter("7 8 9 10 11 12".into()).into());
        let draw = |game: &Game| step(&step(game, Action::Draw(String::new())), Action::Finish);
        let mut by_hand = draw(&filled);
        while by_hand.view().draw().unwrap().prize == 0 {
            by_hand = draw(&by_hand);
        }
        let (views, expected) = (played_out(&filled, Action::DrawUntilWin), by_hand.view());
        let (last, earlier) = views.split_last().unwrap();
        let stage = Stage::Drawn(expected.draw().unwrap(), expected.totals.tickets() as u64);
        assert_eq!((last.stage, last.totals), (stage, expected.totals));
        assert!(views.len() <= 26 && views.is_sorted_by_key(|view| view.totals.tickets()));
        assert!(earlier.iter().all(|view| view.totals.won() == Cents::dollars(0)));

        let after_run = draw(&step(&filled, Action::DrawUntilWin));
        assert_eq!(after_run.view(), draw(&by_hand).view());
    }
}
