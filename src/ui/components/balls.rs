use yew::prelude::*;

use super::{
    icons::{TICK, icon},
    text::{numeral, span, text},
};
use crate::i18n::tr;

/// A row of places, with the balls in the order given and a tick on each that is also in `other`.
pub fn ball_row(class: &'static str, label: &str, balls: &[u8], other: &[u8]) -> Html {
    html! {
        <div class={classes!("balls", class)}>
            { text("p", "caption", label) }
            <ul aria-label={label.to_owned()}>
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
