use hunch::{games::lotto::Balls, language::tr};
use yew::prelude::*;

use crate::components::{
    icons::{TICK, icon},
    text::{numeral, span, text},
};

/// A row of six places, with a tick on each ball that is also in `other`.
pub fn balls(class: &'static str, label: &'static str, balls: Balls, other: Balls) -> Html {
    html! {
        <div class={classes!("balls", class)}>
            { text("p", "caption", label) }
            <ul aria-label={label}>
                for ball in balls.iter() {
                    <li key={ball} class={classes!("ball", other.contains(ball).then_some("matched"))}>
                        { span(&numeral(ball)) }
                        if other.contains(ball) {
                            <b role="img" aria-label={tr("matched")}>{ icon(TICK) }</b>
                        }
                    </li>
                }
            </ul>
        </div>
    }
}
