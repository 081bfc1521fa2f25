//! A round's result.

use crate::{
    games::{
        asterisks::{Reveal, Round, View, words},
        duel,
        duel::Seat,
    },
    input::Name,
    picture::words as picture_words,
    ui::{
        components::celebration,
        pages::games::{prelude::*, shared::duel::colour},
    },
};

pub fn answer(view: &View, count: i32) -> Html {
    html! {
        <p class="explained">
            { text("b", "", &picture_words::answer(count)) }
            { text("span", "", &words::explanation(view.rules.layout, count)) }
        </p>
    }
}

pub fn guesses(count: i32, guesses: [i32; 2], winner: Option<Seat>, names: &[Name; 2]) -> Html {
    let guess = |seat| {
        html! {
            <li class={classes!(colour(seat), (winner == Some(seat)).then_some("lit"))}>
                { text("bdi", "", duel::words::name(names, seat)) }
                { text("b", "", &numeral(guesses[seat as usize])) }
                { tick(guesses[seat as usize] == count) }
            </li>
        }
    };
    html! { <ul class="guesses" aria-label={tr("Guesses")}>{ for Seat::BOTH.map(guess) }</ul> }
}

pub fn outcome(count: i32, reveal: &Reveal, names: &[Name; 2]) -> Html {
    match reveal {
        Reveal::Duel { round_winner, .. } => {
            text("p", "headline", &duel::words::round_result(names, *round_winner))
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
        // Translators: correct, not the side.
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
    celebration::victory(
        &duel::words::game_result(names, winner),
        html! { <ol class="rounds" aria-label={tr("The last rounds")}>{ for rounds.iter().map(round) }</ol> },
    )
}
