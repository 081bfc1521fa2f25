mod common;

use common::{Monkey, assert_uniform, seed};
use hunch::{
    games::{
        duel::{Score, Seat, TARGET},
        guess::{
            Refusal, Rules,
            duel::{Action::*, *},
        },
    },
    input::Span,
    random::Seed,
};

fn range() -> Span {
    Rules::CLASSIC.range()
}

fn after(game: &Game, actions: impl IntoIterator<Item = Action>) -> Game {
    let play = |game: Game, action| game.reduce(&action, &seed("otter")).unwrap();
    actions.into_iter().fold(game.clone(), play)
}

fn guessing(game: &Game, guesses: &[i32]) -> Game {
    after(game, guesses.iter().map(|guess| Guess(guess.to_string())))
}

/// The starter hunts 70, and the other player 30.
fn hidden(game: &Game) -> Game {
    after(game, [Hide("30".into()), Hide("70".into())])
}

fn first_round() -> Game {
    hidden(&after(&Game::new(range(), 0, &seed("otter")), [Choose]))
}

#[test]
fn a_round_ends_when_someone_has_found_theirs_and_both_have_had_as_many_turns() {
    let over = |winner| Stage::Over { secrets: [70, 30], winner };
    for (guesses, stage, score) in [
        (&[50, 50][..], Stage::Turn(Seat::One), [0, 0]),
        (&[30, 70], Stage::Turn(Seat::One), [0, 0]),
        (&[50, 50, 70], Stage::Turn(Seat::Two), [0, 0]),
        (&[50, 50, 70, 31], over(Some(Seat::One)), [1, 0]),
        (&[50, 30], over(Some(Seat::Two)), [0, 1]),
        (&[50, 50, 70, 30], over(None), [0, 0]),
        (&[1; 400], Stage::Turn(Seat::One), [0, 0]),
    ] {
        let view = guessing(&first_round(), guesses).view();
        assert_eq!((view.stage, view.score), (stage, Score(score)), "{guesses:?}");
    }
}

#[test]
fn the_starter_alternates_and_the_first_to_2_wins() {
    let (mut game, mut seen) = (first_round(), Vec::new());
    for guesses in [[70, 0], [70, 30], [0, 30], [70, 0], [70, 0]] {
        let starter = game.view().turn().unwrap();
        let ended = guessing(&game, &guesses);
        seen.push((starter, ended.view().round, ended.view().score.0));
        game = hidden(&after(&ended, [Next]));
    }
    use Seat::{One, Two};
    let rematch = (One, 1, [1, 0]);
    assert_eq!(
        seen,
        [(One, 1, [1, 0]), (Two, 2, [1, 0]), (One, 3, [1, 1]), (Two, 4, [1, 2]), rematch]
    );
}

#[test]
fn a_refusal_costs_no_turn_and_a_round_under_way_cannot_be_escaped() {
    let game = guessing(&first_round(), &[50]);
    let refusal = |game: &Game, action| game.reduce(&action, &seed("otter")).unwrap_err();
    assert_eq!(refusal(&game, Guess("101".into())), Refusal::OutsideRange);
    for action in [Choose, LetComputerChoose, Hide("5".into()), Next] {
        assert_eq!(refusal(&game, action), Refusal::NotNow);
    }
    let dealt = Game::new(range(), 0, &seed("otter"));
    assert_eq!(refusal(&guessing(&dealt, &[0]), Choose), Refusal::NotNow);
    assert_eq!(after(&dealt, [Choose, Hide("5".into()), LetComputerChoose]), dealt);
}

#[test]
fn no_view_depends_on_a_secret_beyond_its_verdicts() {
    let views = |secrets: [&str; 2]| {
        let hiding =
            after(&Game::new(range(), 0, &seed("otter")), [Choose, Hide(secrets[0].into())]);
        let hunting = guessing(&after(&hiding, [Hide(secrets[1].into())]), &[50, 50]);
        [hiding.view(), hunting.view()]
    };
    assert_eq!(views(["1", "99"]), views(["49", "51"]));
}

#[test]
fn the_two_secrets_are_uniform_and_unrelated() {
    let (digits, seed) = (Rules::range_of(0, 9).unwrap(), seed("fair"));
    let mut pairs = [0; 100];
    for [one, two] in (0..50_000).map(|deal| dealt_secrets(digits, &seed, deal)) {
        pairs[(one * 10 + two) as usize] += 1;
    }
    assert_uniform("pairs of secrets", &pairs);
}

type Strategy = fn(&mut Monkey, Span) -> i64;
const HALVES: Strategy = |_, left| i64::from(left.min() + left.max()) / 2;
const AT_RANDOM: Strategy = |monkey, left| monkey.number(left.min().into(), left.max().into());

/// The share of 4,000 games that player 1 wins. They start each game.
fn share_won(strategies: [Strategy; 2]) -> f64 {
    let mut monkey = Monkey::new(22);
    let mut play = |seed: Seed| {
        let mut game = Game::new(range(), 0, &seed);
        loop {
            let view = game.view();
            let action = match (view.score.winner(TARGET), view.turn()) {
                (Some(winner), _) => return winner,
                (None, None) => Next,
                (None, Some(seat)) => {
                    let left = view.hunts[seat as usize].last().and_then(|step| step.left);
                    Guess(
                        strategies[seat as usize](&mut monkey, left.unwrap_or(range())).to_string(),
                    )
                }
            };
            game = game.reduce(&action, &seed).unwrap();
        }
    };
    let won = (0..4_000).filter(|game| play(seed(&game.to_string())) == Seat::One);
    won.count() as f64 / 4_000.0
}

#[test]
fn equal_players_win_as_often_from_either_seat() {
    for strategy in [HALVES, AT_RANDOM] {
        let share = share_won([strategy; 2]);
        assert!((0.47..=0.53).contains(&share), "{share}");
    }
}

#[test]
fn halving_beats_guessing_at_random_in_about_four_games_of_five() {
    for share in [share_won([HALVES, AT_RANDOM]), 1.0 - share_won([AT_RANDOM, HALVES])] {
        assert!((0.76..=0.85).contains(&share), "{share}");
    }
}
