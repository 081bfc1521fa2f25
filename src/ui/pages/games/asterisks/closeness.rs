//! Where the closest guess wins: both guesses and the answer on one number line.

use crate::{
    games::duel::Seat,
    i18n::plain,
    ui::{
        components::text::tspan,
        pages::games::{prelude::*, shared::duel::colour},
    },
};

/// Player 1 stands above the line and player 2 below it, so that their numbers never collide.
pub fn number_line(count: i32, guesses: [i32; 2]) -> Html {
    // With the answer in the middle, the shorter bar is the closer guess.
    let reach = guesses.iter().fold(3, |reach, guess| guess.abs_diff(count).max(reach));
    let x =
        |number: i32| plain(50.0 + 45.0 * f64::from(number - count) / f64::from(reach), 2) + "%";
    let guess = |seat: Seat, bar_y: &'static str, label_y: &'static str| {
        let guess = guesses[seat as usize];
        html! {
            <g class={colour(seat)}>
                <line x1="50%" x2={x(guess)} y1={bar_y} y2={bar_y} />
                <circle cx={x(guess)} cy={bar_y} r="0.3em" />
                <text x={x(guess)} y={label_y}>{ tspan(&numeral(guess)) }</text>
            </g>
        }
    };
    let [one, two] = guesses;
    let label = phrase!(
        "Number line: the guesses {one} and {two}, and the answer, {answer}.",
        one,
        two,
        answer = count
    );
    html! {
        <svg class="closeness" role="img" aria-label={label}>
            <line x1="0" x2="100%" y1="50%" y2="50%" />
            { guess(Seat::One, "42%", "13%") }
            { guess(Seat::Two, "58%", "87%") }
            <circle cx="50%" cy="50%" r="0.95em" />
            <text x="50%" y="50%">{ tspan(&numeral(count)) }</text>
        </svg>
    }
}
