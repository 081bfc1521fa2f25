mod common;

use common::Monkey;
use hunch::{
    games::guess::{Action::*, *},
    i18n::percent,
    input::{Name, Span},
};

struct Secret(i32);

impl Deals for Secret {
    fn secret(&self, _: Span, index: u64) -> i32 {
        self.0 + index as i32
    }
}

fn billy() -> Name {
    Name::new("Billy").unwrap()
}

fn after(game: &Game, actions: impl IntoIterator<Item = Action>) -> Game {
    actions
        .into_iter()
        .fold(game.clone(), |game, action| game.reduce(&action, &Secret(45)).unwrap())
}

fn hunt(secret: i32, guesses: &[i32]) -> Game {
    after(
        &Game::new(Rules::CLASSIC, 0, &Secret(secret)),
        guesses.iter().map(|guess| Guess(guess.to_string())),
    )
}

fn headline(game: &Game) -> String {
    words::headline(&game.view(), &billy())
}

#[test]
fn the_reference_game() {
    assert_eq!(headline(&hunt(45, &[])), "Welcome, Billy.");
    assert_eq!(words::detail(&hunt(45, &[]).view()), "I am thinking of a number from 0 to 100.");
    assert_eq!(headline(&hunt(45, &[20])), "Billy, your guess is too low.");
    assert_eq!(
        words::announcement(&hunt(45, &[20]).view(), &billy()),
        "20 is too low. 21 to 100 remain. 4 tries left."
    );
    assert_eq!(
        headline(&hunt(45, &[20, 45])),
        "Billy, you guessed my number in 2 tries. Congratulations!"
    );
}

#[test]
fn a_first_try_and_a_last_try_both_win() {
    assert_eq!(headline(&hunt(0, &[0])), "Billy, you guessed my number in 1 try. Congratulations!");
    assert_eq!(hunt(100, &[1, 2, 3, 4, 100]).view().stage, Stage::Won { secret: 100 });
}

#[test]
fn a_lost_game_names_the_number_and_plays_again() {
    assert_eq!(headline(&hunt(45, &[90])), "Billy, your guess is too high.");
    let lost = hunt(45, &[90, 80, 70, 60, 50]);
    assert_eq!(headline(&lost), "Sorry, Billy, you lose. The number was 45.");
    assert_eq!(lost.reduce(&Guess("45".into()), &Secret(45)), Err(Refusal::NotNow));
    assert_eq!(
        after(&lost, [PlayAgain, Guess("46".into())]).view().stage,
        Stage::Won { secret: 46 }
    );
}

#[test]
fn bad_input_costs_no_try_and_a_repeat_does() {
    let game = hunt(45, &[20]);
    let refused = |text: &str| {
        words::refusal(game.reduce(&Guess(text.into()), &Secret(45)).unwrap_err(), &billy())
    };
    for text in ["-1", "101", "4294967341", "999999999999999999999999"] {
        assert_eq!(refused(text), "Billy, you entered a number outside the range. Try again!");
    }
    assert_eq!(refused("4.5"), "Billy, that is not a whole number. Try again!");
    assert_eq!(refused(" "), "Billy, type a number first.");
    assert_eq!(
        words::announcement(&hunt(45, &[20, 20]).view(), &billy()),
        "20 is too low. You already tried 20. 21 to 100 remain. 3 tries left."
    );
}

#[test]
fn the_view_holds_no_secret() {
    let mut monkey = Monkey::new(3);
    for _ in 0..200 {
        let guesses: Vec<i32> =
            (0..monkey.number(0, 4)).map(|_| monkey.number(0, 100) as i32).collect();
        let secret = (0..)
            .map(|_| monkey.number(0, 100) as i32)
            .find(|secret| !guesses.contains(secret))
            .unwrap();
        let view = after(&hunt(secret, &guesses), [Hint]).view();
        let possible = view.remaining.unwrap();
        for other in possible.min()..=possible.max() {
            assert_eq!(after(&hunt(other, &guesses), [Hint]).view(), view);
        }
    }
}

#[test]
fn a_chosen_secret_is_checked_and_then_hunted() {
    let choosing = after(&hunt(45, &[20]), [Choose]);
    assert_eq!(
        choosing.reduce(&Hide("101".into()), &Secret(45)),
        Err(Refusal::BadSecret(Rules::CLASSIC.range()))
    );
    assert_eq!(
        after(&choosing, [Hide("7".into())]).view(),
        after(&choosing, [Hide("99".into())]).view()
    );
    assert_eq!(
        headline(&after(&choosing, [Hide("7".into()), Guess("7".into())])),
        headline(&hunt(7, &[7]))
    );
}

#[test]
fn rules_stop_at_their_limits() {
    let widest = Rules::new(-1_000_000_000, 1_000_000_000, 50).unwrap();
    assert_eq!(
        (widest.range().size(), widest.certain_in(), widest.best_chance()),
        (2_000_000_001, 31, 1.0)
    );
    assert!(Rules::new(5, 5, 1).is_ok());
    for (min, max, tries) in
        [(-1_000_000_001, 0, 5), (0, 1_000_000_001, 5), (1, 0, 5), (0, 9, 0), (0, 9, 51)]
    {
        assert!(Rules::new(min, max, tries).is_err(), "{min} {max} {tries}");
    }
}

#[test]
fn following_hints_wins_31_classic_secrets_and_all_with_seven_tries() {
    let wins = |rules: Rules| {
        let is_won = |&secret: &i32| {
            let mut game = Game::new(rules, 0, &Secret(secret));
            while let Ok(hinted) = game.reduce(&Hint, &Secret(secret)) {
                let Stage::Hunting { hint: Some(hint), .. } = hinted.view().stage else {
                    panic!("no hint")
                };
                game = after(&hinted, [Guess(hint.to_string())]);
            }
            let won = game.view().stage == Stage::Won { secret };
            assert_eq!(won, halving(rules.range(), secret).len() <= rules.tries().into());
            won
        };
        (0..=100).filter(is_won).count()
    };
    assert_eq!((wins(Rules::CLASSIC), wins(PRESETS[2].rules)), (31, 101));
    assert_eq!(
        PRESETS.map(|preset| percent(preset.rules.best_chance())),
        ["30.7%", "100%", "100%", "100%"]
    );
}

#[test]
fn the_review_counts_what_each_guess_left() {
    let view = hunt(45, &[20, 10, 50, 50, 45]).view();
    assert_eq!(
        view.steps.iter().map(words::lesson).collect::<Vec<_>>(),
        [
            "80 numbers left",
            "Nothing new: 80 numbers left",
            "29 numbers left",
            "Nothing new: 29 numbers left",
            "Found it"
        ]
    );
    assert!(words::detail(&view).starts_with("2 guesses were already ruled out."));
}

fn reversed(min: i64, max: i64) -> Game {
    let mut rules = Rules::new(min, max, 1).unwrap();
    rules.mode = Mode::Reverse;
    Game::new(rules, 0, &Secret(0))
}

#[test]
fn the_computer_finds_every_number_within_its_bound() {
    let small = (0..=130).flat_map(|max| (-2..=max).map(move |number| (-2, max, number)));
    let billion = 1_000_000_000;
    for (min, max, number) in
        small.chain([-billion, -1, 0, billion].map(|number| (-billion, billion, number)))
    {
        let mut game = reversed(min.into(), max.into());
        while let Stage::Asking { guess } = game.view().stage {
            let verdicts = [Verdict::TooLow, Verdict::Right, Verdict::TooHigh];
            game = after(&game, [Answer(verdicts[(guess.cmp(&number) as i8 + 1) as usize])]);
        }
        let view = game.view();
        assert_eq!(view.stage, Stage::Found { number });
        assert!(view.steps.len() as u32 <= view.rules.certain_in());
    }
}

#[test]
fn conflicting_answers_are_named_and_either_can_be_taken_back() {
    let stuck =
        after(&reversed(1, 7), [Verdict::TooHigh, Verdict::TooLow, Verdict::TooLow].map(Answer));
    assert_eq!(stuck.view().stage, Stage::Conflict { earlier: Some(0) });
    assert_eq!(
        words::detail(&stuck.view()),
        "You said that 4 is too high and that 3 is too low, but no whole number lies between them."
    );
    assert_eq!(stuck.reduce(&Answer(Verdict::Right), &Secret(0)), Err(Refusal::NotNow));
    assert_eq!(after(&stuck, [TakeBack(0)]).view().stage, Stage::Asking { guess: 4 });
    assert_eq!(after(&stuck, [TakeBack(2)]).view().stage, Stage::Asking { guess: 3 });

    let off_the_end = after(&reversed(1, 7), [Verdict::TooLow; 3].map(Answer));
    assert_eq!(
        words::detail(&off_the_end.view()),
        "You said that 7 is too low, but your number is from 1 to 7."
    );
}

#[test]
fn the_number_line_zooms_to_keep_what_remains_visible() {
    assert_eq!(
        window(Rules::CLASSIC.range(), &hunt(45, &[20, 70]).view().steps),
        Rules::CLASSIC.range()
    );
    let million = PRESETS[3].rules;
    for secret in [1, 123_456, 1_000_000] {
        let mut game = Game::new(million, 0, &Secret(secret));
        for step in halving(million.range(), secret) {
            game = after(&game, [Guess(step.clue.guess.to_string())]);
            let (window, left) =
                (window(game.view().rules.range(), &game.view().steps), step.left.unwrap());
            assert!(window.contains(left.min()) && window.contains(left.max()));
            assert!(
                window.min() >= 1 && window.max() <= 1_000_000 && window.size() < 32 * left.size()
            );
        }
    }
}
