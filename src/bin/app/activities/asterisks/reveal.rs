//! What a round comes to, and the players' colours.

use hunch::{
    games::asterisks::{Player, Reveal, View, words},
    language::tr,
    typed::Name,
};
use yew::prelude::*;

use crate::components::text::{numeral, text};

pub fn colour(player: Player) -> &'static str {
    match player {
        Player::One => "player-one",
        Player::Two => "player-two",
    }
}

pub fn answer(view: &View, count: i32) -> Html {
    html! {
        <p class="explained">
            { text("b", "", &words::answer(count)) }
            { text("span", "", &words::explanation(view.rules.layout, count)) }
        </p>
    }
}

pub fn outcome(count: i32, reveal: &Reveal, names: &[Name; 2]) -> Html {
    match reveal {
        Reveal::Duel { guesses, round_winner, game_winner } => {
            let guess = |player| {
                html! {
                    <li class={classes!(colour(player), (*round_winner == Some(player)).then_some("lit"))}>
                        { text("bdi", "", words::name(names, player)) }
                        { text("b", "", &numeral(guesses[player as usize])) }
                    </li>
                }
            };
            let round_class = if game_winner.is_some() { "quiet" } else { "headline" };
            html! {
                <>
                    <ul class="guesses" aria-label={tr("Guesses")}>{ guess(Player::One) }{ guess(Player::Two) }</ul>
                    { text("p", round_class, &words::round_result(names, *round_winner)) }
                    if let Some(winner) = game_winner {
                        { text("p", "headline champion", &words::game_result(names, *winner)) }
                    }
                </>
            }
        }
        Reveal::Practice { guess } => text("p", "headline", &words::attempt(count, *guess)),
        Reveal::PracticeOver { guess, marks, .. } => html! {
            <>
                { text("p", "lead", &words::practice_result(*marks)) }
                { text("p", "quiet", &words::attempt(count, *guess)) }
            </>
        },
        Reveal::Class => Html::default(),
    }
}
