use hunch::{i18n::tr, lottery::Balls};
use yew::prelude::*;

use super::{
    icons::{TICK, icon},
    text::{numeral, span, text},
};

/// A row of six places, with a tick on each ball that is also in `other`.
pub fn balls(class: &'static str, label: &'static str, balls: Balls, other: Balls) -> Html {
    ball_row(class, label, &Vec::from_iter(balls.iter()), &Vec::from_iter(other.iter()))
}

/// The same for any balls, in the order given.
pub fn ball_row(class: &'static str, label: &'static str, balls: &[u8], other: &[u8]) -> Html {
    html! {
        <div class={classes!("balls", class)}>
            { text("p", "caption", label) }
            <ul aria-label={label}>
                for &ball in balls {
                    <li key={ball} class={classes!("ball", other.contains(&ball).then_some("matched"))}>
                        { span(&numeral(ball)) }
                        if other.contains(&ball) {
                            <b role="img" aria-label={tr("matched")}>{ icon(TICK) }</b>
                        }
                    </li>
                }
            </ul>
        </div>
    }
}
