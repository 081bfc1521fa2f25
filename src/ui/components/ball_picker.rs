use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

use super::text::{numeral, span, use_language};
use crate::{
    i18n::tr,
    lottery::{
        Balls,
        super_lotto::{HIGHEST, PICKS},
    },
    ui::{
        behaviour::{KEEPS_FOCUS, NEXT},
        browser::focus,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub picks: Balls,
    /// The other player's numbers, which get a ring.
    pub others: Balls,
    /// Gets the ball that is picked or put back.
    pub on_toggle: Callback<u8>,
}

/// Toggle buttons for every ball: one tab stop, with the arrow keys inside.
#[component]
pub fn BallPicker(Props { picks, others, on_toggle }: &Props) -> Html {
    use_language();
    let grid = use_node_ref();
    let tab_stop = use_state_eq(|| 1_u8);

    let onkeydown = {
        let grid = grid.clone();
        move |event: KeyboardEvent| {
            let to = ball_of(&event).and_then(|from| neighbour(from, &event.key(), columns(&grid)));
            if let Some(ball) = to {
                event.prevent_default();
                focus::on(&format!(".picker > :nth-child({ball})"));
            }
        }
    };
    let ball = |ball: u8| {
        let is_stop = ball == *tab_stop;
        let tab_stop = tab_stop.setter();
        html! {
            <button
                type="button"
                data-ball={ball.to_string()}
                class={classes!("ball", others.contains(ball).then_some("others"), (is_stop && picks.count() < PICKS).then_some(NEXT))}
                aria-pressed={if picks.contains(ball) { "true" } else { "false" }}
                tabindex={if is_stop { "0" } else { "-1" }}
                onfocus={move |_| tab_stop.set(ball)}
                onclick={on_toggle.reform(move |_| ball)}
            >
                { span(&numeral(ball)) }
            </button>
        }
    };
    html! {
        <div ref={grid} class={classes!("picker", KEEPS_FOCUS)} role="toolbar" aria-label={tr("Ball picker")} {onkeydown}>
            { for (1..=HIGHEST).map(ball) }
        </div>
    }
}

/// Read from the event, since on a slow device keys come faster than renders.
fn ball_of(event: &KeyboardEvent) -> Option<u8> {
    event.target_unchecked_into::<Element>().get_attribute("data-ball")?.parse().ok()
}

/// The style sheet decides how many columns fit.
fn columns(grid: &NodeRef) -> u8 {
    let style = grid.cast().and_then(|grid| window().get_computed_style(&grid).ok()?);
    let tracks = style.and_then(|style| style.get_property_value("grid-template-columns").ok());
    tracks.map_or(1, |tracks| tracks.split(' ').count() as u8)
}

fn neighbour(from: u8, key: &str, columns: u8) -> Option<u8> {
    let to = match key {
        "ArrowLeft" => from - 1,
        "ArrowRight" => from + 1,
        "ArrowUp" => from.saturating_sub(columns),
        "ArrowDown" => from.saturating_add(columns),
        "Home" => 1,
        "End" => HIGHEST,
        _ => return None,
    };
    Some(if (1..=HIGHEST).contains(&to) { to } else { from })
}
