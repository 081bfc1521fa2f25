mod common;

use common::seed;
use hunch::{
    games::{
        asterisks::{Action::*, *},
        duel::{Score, Seat},
    },
    input::{Name, NumberError, Span},
    picture::{
        Mark, Picture,
        words::{seconds, spoken_parts},
    },
};

struct Script(&'static [i32]);

impl Deals for Script {
    fn count(&self, _: Span, index: u64) -> i32 {
        self.0[index as usize % self.0.len()]
    }
}

/// A scripted game's view. The seed only places the marks.
trait Shown {
    fn shown(&self) -> View;

    fn marks(&self) -> Option<i32> {
        self.shown().picture.map(|picture| picture.marks.len() as i32)
    }
}

impl Shown for Game {
    fn shown(&self) -> View {
        self.view(&seed("otter"))
    }
}

fn guess(number: i32) -> Action {
    Guess(number.to_string())
}

fn after(game: &Game, script: &Script, actions: &[Action]) -> Game {
    actions.iter().fold(game.clone(), |game, action| game.reduce(action, script).unwrap())
}

fn rules(change: impl FnOnce(&mut Rules), flash: Option<i64>) -> Rules {
    let mut rules = Rules::new(20, 63, 2, flash).unwrap();
    change(&mut rules);
    rules
}

fn said(game: &Game) -> String {
    words::announcement(&game.shown(), &Default::default())
}

#[test]
fn the_reference_game() {
    let script = Script(&[27, 32, 21, 55, 20, 29]);
    let mut game = Game::new(Rules::CLASSIC, 0, &script);
    assert_eq!(game.shown().score.to_string(), "0 to 0");
    for (count, one, two, result) in [
        (27, 27, 23, "Player 1 wins the round! 1 to 0."),
        (32, 32, 32, "No one wins! 1 to 0. You can make it harder."),
        (21, 25, 21, "Player 2 wins the round! 1 to 1."),
        (55, 27, 28, "No one wins! 1 to 1."),
        (20, 20, 34, "Player 1 wins the game! 2 to 1."),
    ] {
        assert_eq!((game.marks(), game.shown().stage), (Some(count), Stage::Turn(Seat::One)));
        game = after(&game, &script, &[guess(one)]);
        assert_eq!(game.shown().stage, Stage::Turn(Seat::Two));
        game = after(&game, &script, &[guess(two)]);
        assert_eq!(
            said(&game),
            format!("The answer is {count}. The guesses were {one} and {two}. {result}")
        );
        game = after(&game, &script, &[Next]);
    }
    let view = game.shown();
    assert_eq!(
        (game.marks(), view.score, view.stage),
        (Some(29), Score([0, 0]), Stage::Turn(Seat::One))
    );
    assert_eq!(view.last_game, Some((Seat::One, Score([2, 1]))));
}

#[test]
fn only_guesses_in_the_range_are_taken() {
    let script = Script(&[27]);
    let game = Game::new(Rules::CLASSIC, 0, &script);
    for text in ["19", "64", "-27", "99999999999999999999"] {
        let refusal = game.reduce(&Guess(text.into()), &script).unwrap_err();
        assert_eq!(refusal.to_string(), "Guess a number from 20 to 63.");
    }
    assert_eq!(
        game.reduce(&Guess("2x".into()), &script),
        Err(Refusal::NotANumber(NumberError::NotWhole))
    );
    for action in [Next, Reveal, Show, Cover] {
        assert_eq!(game.reduce(&action, &script), Err(Refusal::NotNow));
    }
    let revealed = after(&game, &script, &[guess(20), guess(63)]);
    assert_eq!(revealed.reduce(&guess(27), &script), Err(Refusal::NotNow));
}

#[test]
fn the_view_does_not_depend_on_player_ones_guess() {
    let script = Script(&[27]);
    let game = Game::new(Rules::CLASSIC, 0, &script);
    let waiting = |first| after(&game, &script, &[guess(first)]).shown();
    assert!((20..=63).all(|first| waiting(first) == waiting(27)));
    assert_eq!(waiting(27).shown_answer, None);
    assert_eq!(after(&game, &script, &[ShowAnswer(true)]).shown().shown_answer, Some(27));
}

#[test]
fn rules_stop_at_their_limits() {
    assert!(Rules::new(1, 200, 10, Some(10_000)).is_ok() && Rules::new(1, 1, 1, Some(500)).is_ok());
    for (rules, message) in [
        (Rules::new(0, 63, 2, None), "The minimum must be from 1 to 200."),
        (Rules::new(1, 201, 2, None), "The maximum must be from 1 to 200."),
        (Rules::new(9, 8, 2, None), "The minimum, 9, is above the maximum, 8."),
        (Rules::new(1, 9, 0, None), "The target score must be from 1 to 10."),
        (Rules::new(1, 9, 11, None), "The target score must be from 1 to 10."),
        (Rules::new(1, 9, 2, Some(499)), "The flash, in milliseconds, must be from 500 to 10,000."),
        (
            Rules::new(1, 9, 2, Some(10_001)),
            "The flash, in milliseconds, must be from 500 to 10,000.",
        ),
    ] {
        assert_eq!(rules.unwrap_err().to_string(), message);
    }
}

#[test]
fn closest_wins_and_equal_distances_tie() {
    let script = Script(&[30]);
    let game = Game::new(rules(|rules| rules.win = Win::Closest, None), 0, &script);
    for (one, two, score) in
        [(28, 33, [1, 0]), (20, 39, [0, 1]), (28, 32, [0, 0]), (30, 30, [0, 0])]
    {
        assert_eq!(after(&game, &script, &[guess(one), guess(two)]).shown().score, Score(score));
    }
}

#[test]
fn a_flash_gives_one_look_and_returns_at_the_reveal() {
    let script = Script(&[30]);
    let game = Game::new(rules(|_| (), Some(500)), 0, &script);
    assert_eq!((game.marks(), game.shown().stage), (None, Stage::Waiting));
    assert_eq!(game.reduce(&guess(30), &script), Err(Refusal::NotNow));
    assert_eq!(after(&game, &script, &[Show]).marks(), Some(30));
    let covered = after(&game, &script, &[Show, Cover]);
    assert_eq!((covered.marks(), covered.reduce(&Show, &script)), (None, Err(Refusal::NotNow)));
    assert_eq!(after(&covered, &script, &[guess(20), guess(21)]).marks(), Some(30));
}

#[test]
fn a_presenter_shows_again_reveals_and_moves_on_with_no_guesses() {
    let script = Script(&[27, 40]);
    let game = Game::new(rules(|rules| rules.mode = Mode::Class, Some(500)), 0, &script);
    let again = after(&game, &script, &[Show, Cover, Show]);
    assert_eq!(
        (again.marks(), again.reduce(&guess(27), &script)),
        (Some(27), Err(Refusal::NotNow))
    );
    assert_eq!(
        said(&after(&again, &script, &[Reveal])),
        "The answer is 27. 3 rows of 8, and 3 more."
    );
    assert_eq!(after(&again, &script, &[Next, Show]).marks(), Some(40));
}

#[test]
fn practice_ends_after_ten_rounds_with_its_marks() {
    let script = Script(&[40]);
    for (guesses, verdict) in [
        (
            [44, 44],
            "On average, your guesses were off by 10.0%. You tend to guess too many, by 10.0% on average.",
        ),
        (
            [30, 40],
            "On average, your guesses were off by 12.5%. You tend to guess too few, by 12.5% on average.",
        ),
        (
            [38, 42],
            "On average, your guesses were off by 5.0%. You guess too many about as much as too few.",
        ),
        ([40, 40], "On average, your guesses were off by 0%. Every count was right!"),
    ] {
        let mut game = Game::new(rules(|rules| rules.mode = Mode::Practice, None), 0, &script);
        for round in 0..9 {
            game = after(&game, &script, &[guess(guesses[round % 2]), Next]);
        }
        game = after(&game, &script, &[guess(guesses[1])]);
        assert!(said(&game).ends_with(verdict), "{}", said(&game));
        assert_eq!(after(&game, &script, &[Next]).shown().round, 1);
    }
}

#[test]
fn sentences_carry_custom_names_and_numbers() {
    let names = [Name::new("Red").unwrap(), Name::default()];
    assert_eq!(words::prompt(Mode::Duel, &names, Seat::One), "Red enter a guess");
    assert_eq!(words::prompt(Mode::Duel, &names, Seat::Two), "Player 2 enter a guess");
    assert_eq!(words::explanation(Layout::Rows, 8), "1 row of 8.");
    assert_eq!(words::explanation(Layout::Scatter, 27), "2 tens, and 7 more.");
    assert_eq!(words::explanation(Layout::Frames, 7), "7 in the frame, and 3 empty.");
    assert_eq!([500, 2000, 10_000].map(seconds), ["0.5 s", "2 s", "10 s"]);
    for (flash, time) in [(500, "0.5 seconds"), (1000, "1 second"), (10_000, "10 seconds")] {
        let waiting = Game::new(rules(|_| {}, Some(flash)), 0, &Script(&[27]));
        assert_eq!(words::cover(&waiting.shown()), format!("Eyes here! You get {time}."));
    }
}

fn scatter(most: i32, count: i32, deal: u64) -> Picture {
    let mut rules = Rules::new(1, most.into(), 2, None).unwrap();
    rules.layout = Layout::Scatter;
    rules.picture(count, &seed("scatter"), deal)
}

#[test]
fn no_layout_overlaps_or_leaves_the_field_at_any_count() {
    let frames = rules(|rules| rules.layout = Layout::Frames, None);
    for count in 1..=200 {
        let grouped = [Rules::CLASSIC.grouped_picture(count), frames.grouped_picture(count)];
        let scattered =
            (0..4).flat_map(|deal| [scatter(count, count, deal), scatter(200, count, deal)]);
        for field in scattered.chain(grouped) {
            assert_eq!(field.marks.len(), count as usize);
            assert_eq!(field.parts.iter().sum::<usize>(), count as usize);
            for (place, mark) in field.marks.iter().enumerate() {
                let reach = (mark.size + 1) / 2;
                assert!(
                    (reach..=field.width - reach).contains(&mark.x)
                        && (reach..=field.height - reach).contains(&mark.y)
                );
                for other in &field.marks[..place] {
                    let apart = f64::from(mark.x - other.x).hypot(f64::from(mark.y - other.y));
                    assert!(
                        apart > f64::from(mark.size + other.size) / 2.0,
                        "{count}: {mark:?} {other:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_scatter_covers_the_same_area_whatever_the_count() {
    let mean_area = |count| {
        let area = |field: Picture| {
            let extent = |axis: fn(&Mark) -> i32| {
                field.marks.iter().map(axis).max().unwrap()
                    - field.marks.iter().map(axis).min().unwrap()
            };
            f64::from(extent(|mark| mark.x) * extent(|mark| mark.y))
        };
        (0..200).map(|deal| area(scatter(63, count, deal))).sum::<f64>()
    };
    assert!(mean_area(63) / mean_area(20) < 1.05);
    assert_eq!(scatter(63, 20, 0).width, scatter(63, 63, 1).width);
}

#[test]
fn rows_hold_eight_and_count_up() {
    let field = Rules::CLASSIC.grouped_picture(27);
    assert_eq!(field.parts, [8, 8, 8, 3]);
    assert_eq!(field.running_totals().map(|(_, total)| total).collect::<Vec<_>>(), [8, 16, 24, 27]);
    assert_eq!(spoken_parts(&field)[3], "Row 4: star, star, star");
}

/// Plays a round in which the count is 30, and gives the flash that it had.
fn flash_of_round(game: &mut Game, opening: Action, guesses: [i32; 2]) -> Option<u16> {
    let script = Script(&[30]);
    *game = after(game, &script, &[opening]);
    let flash = game.shown().flash_ms;
    if flash.is_some() {
        *game = after(game, &script, &[Show, Cover]);
    }
    *game = after(game, &script, &guesses.map(guess));
    flash
}

#[test]
fn a_harder_game_flashes_for_a_quarter_less_whenever_both_are_right_until_it_ends() {
    let mut game = Game::new(Rules::CLASSIC, 0, &Script(&[30]));
    let rounds = [
        (ShowAnswer(false), [20, 20], None, false),
        (Next, [30, 20], None, false),
        (Next, [30, 30], None, true),
        (Next, [30, 30], None, true),
        (Harder, [30, 30], Some(2000), false),
        (Next, [20, 20], Some(1500), false),
        (Next, [30, 30], Some(1500), false),
        (Next, [30, 30], Some(1125), false),
        (Next, [30, 30], Some(844), false),
        (Next, [30, 30], Some(633), false),
        (Next, [30, 30], Some(500), false),
        (Next, [30, 20], Some(500), false),
        (Next, [30, 30], None, true),
    ];
    for (deal, (opening, guesses, flash, is_offered)) in (0..).zip(rounds) {
        assert_eq!(flash_of_round(&mut game, opening, guesses), flash, "{deal}");
        let view = game.shown();
        assert_eq!((view.deal, view.rules), (deal, Rules::CLASSIC));
        assert_eq!(view.can_be_made_harder, is_offered, "{deal}");
        assert_eq!(
            game.reduce(&Harder, &Script(&[30])).is_ok(),
            is_offered || view.can_stay_harder
        );
    }
    assert_eq!(game.shown().last_game, Some((Seat::One, Score([2, 0]))));
}

#[test]
fn a_game_that_flashes_gets_harder_from_its_own_time() {
    for (own, harder) in [(10_000, Some(7_500)), (600, Some(500)), (500, None)] {
        let mut game = Game::new(rules(|_| {}, Some(own)), 0, &Script(&[30]));
        flash_of_round(&mut game, ShowAnswer(false), [30, 30]);
        let next = game.reduce(&Harder, &Script(&[30])).ok();
        assert_eq!(next.and_then(|next| next.shown().flash_ms), harder);
    }
}
