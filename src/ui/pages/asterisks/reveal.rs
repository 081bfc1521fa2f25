//! A round's result, and the players' colours.

use hunch::{
    duel::{self, Seat},
    games::asterisks::{Reveal, Round, View, words},
    input::Name,
    picture::words as picture_words,
};

use crate::ui::{components::celebration::burst, prelude::*};

pub fn colour(seat: Seat) -> &'static str {
    match seat {
        Seat::One => "player-one",
        Seat::Two => "player-two",
    }
}

pub fn answer(view: &View, count: i32) -> Html {
    html! {
        <p class="explained">
            { text("b", "", &picture_words::answer(count)) }
            { text("span", "", &words::explanation(view.rules.layout, count)) }
        </p>
    }
}

pub fn outcome(count: i32, reveal: &Reveal, names: &[Name; 2]) -> Html {
    match reveal {
        Reveal::Duel { guesses, round_winner, .. } => {
            let guess = |seat| {
                html! {
                    <li class={classes!(colour(seat), (*round_winner == Some(seat)).then_some("lit"))}>
                        { text("bdi", "", duel::words::name(names, seat)) }
                        { text("b", "", &numeral(guesses[seat as usize])) }
                        { tick(guesses[seat as usize] == count) }
                    </li>
                }
            };
            html! {
                <>
                    <ul class="guesses" aria-label={tr("Guesses")}>{ guess(Seat::One) }{ guess(Seat::Two) }</ul>
                    { text("p", "headline", &duel::words::round_result(names, *round_winner)) }
                </>
            }
        }
        Reveal::Practice { guess } => {
            html! { <p class="headline">{ span(&words::attempt(count, *guess)) }{ tick(*guess == count) }</p> }
        }
        Reveal::PracticeOver { guess, accuracy, .. } => html! {
            <>
                { text("p", "lead", &words::practice_result(*accuracy)) }
                { text("p", "quiet", &words::attempt(count, *guess)) }
            </>
        },
        Reveal::Class => Html::default(),
    }
}

fn tick(is_right: bool) -> Option<Html> {
    is_right.then(
        || html! { <b class="tick" role="img" aria-label={tr("right")}>{ icon(icons::TICK) }</b> },
    )
}

/// The winner's name and colour fill the stage, above the rounds that led there.
pub fn victory(winner: Seat, rounds: &[Round], names: &[Name; 2]) -> Html {
    let round = |round: &Round| {
        let said = phrase!(
            "{number}: {result}",
            number = round.count,
            result = duel::words::round_result(names, round.winner)
        );
        let class =
            classes!(round.winner.map(colour), (round.winner == Some(winner)).then_some("taken"));
        html! { <li {class} aria-label={said}>{ span(&numeral(round.count)) }</li> }
    };
    html! {
        <div class="stage card victory">
            { burst() }
            { text("p", "champion", &duel::words::game_result(names, winner)) }
            <ol class="rounds" aria-label={tr("The last rounds")}>{ for rounds.iter().map(round) }</ol>
        </div>
    }
}
