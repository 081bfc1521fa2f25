//! The height, the misses left, and a flag at the score to beat or else at the best.

use crate::{
    games::climb::{MISSES, words},
    i18n::{list, plain},
    ui::{components::text::tspan, pages::games::prelude::*},
};

const FEWEST_STEPS: u32 = 12;
/// Past this many, the lowest steps are left out.
const MOST_STEPS: u32 = 48;
const HEART: &str = "M12 21C5 15.5 2 12 2 8.5a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2c0 3.5-3 7-10 12.5";

pub fn stairs(height: u32, best: u32, to_beat: Option<u32>, misses_left: usize) -> Html {
    let said = [words::steps(height), words::misses_left(misses_left)];
    let flag = to_beat.or((best > 0).then_some(best));
    let flag_label = flag.map(if to_beat.is_some() { words::to_beat } else { words::best });
    let label = list(said.into_iter().chain(flag_label));
    let heart = |place| {
        html! { <path class={(place >= misses_left).then_some("spent")} d={HEART} transform={format!("translate({})", 26 * place)} /> }
    };
    html! {
        <div class={classes!("stairs", to_beat.map(|_| "challenged"))} role="img" aria-label={label}>
            <div class="height">
                { text("b", "", &numeral(height)) }
                <svg class="hearts" viewBox="0 0 76 24">{ for (0..MISSES).map(heart) }</svg>
            </div>
            { steps(height, flag) }
        </div>
    }
}

/// Step 0 is the ground. There are always some more above the climber and the flag.
fn steps(height: u32, flag: Option<u32>) -> Html {
    let top = (height.max(flag.unwrap_or(0)) + 3).max(FEWEST_STEPS);
    let bottom = top.saturating_sub(MOST_STEPS);
    let share = |step: u32| f64::from(step.saturating_sub(bottom)) / f64::from(top - bottom + 1);
    let percent = |number: f64| plain(100.0 * number, 2) + "%";
    let (width, tread) = (share(bottom + 1), |step| 0.94 - 0.58 * share(step));
    let step = |step: u32| {
        html! {
            <rect
                class={(step <= height).then_some("climbed")}
                x={percent(share(step))}
                y={percent(tread(step))}
                width={percent(0.88 * width)}
                height={percent(1.0 - tread(step))}
                rx="2"
            />
        }
    };
    let on_step = |step: u32, class: &'static str, figure: Html| {
        html! { <svg {class} x={percent(share(step) + 0.44 * width)} y={percent(tread(step))}><g>{ figure }</g></svg> }
    };
    let pennant = |step: u32| html! { <><path d="M0 0v-26l15 6-15 6" /><text x="-4" y="-19">{ tspan(&numeral(step)) }</text></> };
    html! {
        <svg class="steps">
            <g>{ for (bottom..=top).map(step) }</g>
            { on_step(height, "climber", html! { <path key={height} d={icons::ASTERISK} /> }) }
            if let Some(step) = flag {
                { on_step(step, "flag", pennant(step)) }
            }
        </svg>
    }
}
