//! Points, and the moment of winning.

use yew::prelude::*;

use super::{
    icons::ASTERISK,
    text::{element, text},
};

/// A row of places for points. With `is_landing`, the last point is just arriving.
pub fn pips(points: usize, places: usize, is_landing: bool) -> Html {
    let pip = |place: usize| {
        let class = match place + 1 {
            number if number > points => "spent",
            number if number == points && is_landing => "landing",
            _ => "",
        };
        element("i", class, Html::default())
    };
    html! { <span class="pips" aria-hidden="true">{ for (0..places.max(points)).map(pip) }</span> }
}

/// Every game's win: the winner's colour behind the sentence, and under it how the game went.
pub fn victory(headline: &str, details: Html) -> Html {
    html! { <div class="victory">{ burst() }{ text("p", "champion", headline) }{ details }</div> }
}

/// A short burst of asterisks behind whatever shares its box. It takes no taps.
fn burst() -> Html {
    let spark = |place: i32| {
        let (turn, reach, size) =
            (place * 360 / 14 + place % 3 * 5, 330 + place % 3 * 110, 5 + place % 4);
        html! { <path d={ASTERISK} transform={format!("rotate({turn}) translate({reach}) scale(.{size})")} /> }
    };
    html! {
        <svg class="burst" viewBox="-500 -500 1000 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
            <g>{ for (0..14).map(spark) }</g>
        </svg>
    }
}
