//! The field of asterisks that every activity shows.

use std::{iter::successors, ops::Range};

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::{
    icons::{ASTERISK, DISC},
    outlines::{cover, outlines},
    text::{element, numeral, text, tspan, use_language},
};
use crate::{
    picture::{CUE_MS, Colouring, Edge, Mark, Outline, Picture, words::spoken_parts},
    ui::behaviour::{CUE, PRESSABLE_PARTS},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Names the list in which a screen reader finds the marks.
    pub label: AttrValue,
    pub picture: Picture,
    /// A sign of where to look comes first, and the marks after it.
    #[prop_or_default]
    pub is_flash: bool,
    /// Leaves that list empty, as when the marks are heard as ticks.
    #[prop_or_default]
    pub is_mute: bool,
    /// Writes a running total by each row or ten-frame.
    #[prop_or_default]
    pub shows_totals: bool,
    /// The indexes of the marks that show a number, in the order of those numbers.
    #[prop_or_default]
    pub numbered: Vec<usize>,
    /// The groups that someone has coloured.
    #[prop_or_default]
    pub colouring: Colouring,
    /// Indexes of marks that stand out.
    #[prop_or_default]
    pub highlighted: Range<usize>,
    /// Gets the index of a mark that is tapped.
    #[prop_or_default]
    pub on_tap: Option<Callback<usize>>,
}

#[component]
pub fn AsteriskField(props: &Props) -> Html {
    use_language();
    let Props { label, picture, is_flash, is_mute, shows_totals, .. } = props;
    if use_cue(*is_flash) {
        return html! { <div class="field flash"><i class={CUE} /></div> };
    }
    let indexed = || picture.marks.iter().enumerate();
    let marks = indexed().map(|(index, each)| {
        mark(each, picture.is_in_second_part(index), props.highlighted.contains(&index))
    });
    let backdrops = indexed()
        .filter_map(|(index, each)| Some(backdrop(each, props.colouring.group_of(index)?)));
    let numbers = (1..)
        .zip(&props.numbered)
        .filter_map(|(count, &index)| Some(number(picture.marks.get(index)?, count)));
    let totals = picture.running_totals().filter(|_| *shows_totals).map(running_total);
    let targets = picture.marks.iter().filter(|_| props.on_tap.is_some()).map(tap_target);
    let onclick = props.on_tap.as_ref().map(|on_tap| on_tap.filter_reform(tapped_index));
    let onclick = onclick.map(|onclick| Callback::from(move |click| _ = onclick.emit(click)));
    let pressable = onclick.as_ref().map(|_| PRESSABLE_PARTS);
    let spoken = if *is_mute { Vec::new() } else { spoken_parts(picture) };
    html! {
        <div class={classes!("field", is_flash.then_some("flash"))}>
            <svg viewBox={format!("0 0 {} {}", picture.width, picture.height)} aria-hidden="true" {onclick}>
                { outlines(picture) }
                { element("g", "totals", totals.collect()) }
                <g class={classes!("targets", pressable)}>{ for targets }</g>
                { element("g", "backdrops", backdrops.collect()) }
                <g class={classes!("marks", pressable)}>{ for marks }</g>
                { element("g", "numbers", numbers.collect()) }
                { cover(picture) }
            </svg>
            <ul class="visually-hidden" aria-label={label}>{ for spoken.iter().map(|part| text("li", "", part)) }</ul>
        </div>
    }
}

/// Whether a flash has only just begun.
#[hook]
fn use_cue(is_flash: bool) -> bool {
    let is_over = use_state_eq(|| false);
    use_effect_with(is_flash, {
        let is_over = is_over.setter();
        move |&is_flash| {
            is_over.set(false);
            let timeout = is_flash.then(|| Timeout::new(CUE_MS, move || is_over.set(true)));
            || drop(timeout)
        }
    });
    is_flash && !*is_over
}

fn mark(Mark { x, y, size, turn }: &Mark, is_disc: bool, is_highlighted: bool) -> Html {
    let transform = format!("translate({x} {y}) rotate({turn}) scale({size}e-2)");
    let class = classes!(is_disc.then_some("disc"), is_highlighted.then_some("highlighted"));
    html! { <path data-testid="asterisk" {class} d={if is_disc { DISC } else { ASTERISK }} {transform} /> }
}

/// A row gets a band behind it and its total beside it. A ten-frame's total stands below it.
fn running_total((&Outline { x, y, edge, .. }, total): (&Outline, usize)) -> Html {
    let (total_x, total_y) = if edge == Edge::Band { ("850", "68") } else { ("250", "262") };
    html! {
        <g transform={format!("translate({x} {y})")}>
            if edge == Edge::Band {
                <path d="M0 7h800v86H0z" />
            }
            <text x={total_x} y={total_y}>{ tspan(&numeral(total)) }</text>
        </g>
    }
}

/// The whole of a mark's cell takes a tap, and not only its thin arms.
fn tap_target(Mark { x, y, size, .. }: &Mark) -> Html {
    html! { <circle cx={x.to_string()} cy={y.to_string()} r={(size * 7 / 10).to_string()} /> }
}

/// Marks and their targets stand in the same order.
fn tapped_index(click: MouseEvent) -> Option<usize> {
    let tapped = click.target_dyn_into::<Element>()?.closest(".marks > *, .targets > *").ok()??;
    Some(successors(tapped.previous_element_sibling(), Element::previous_element_sibling).count())
}

fn number(Mark { x, y, size, .. }: &Mark, count: i32) -> Html {
    html! {
        <g transform={format!("translate({x} {y}) scale({size}e-2)")}>
            <circle r="58" />
            <text y="25">{ tspan(&numeral(count)) }</text>
        </g>
    }
}

/// Each group has a shape as well as a colour.
fn backdrop(Mark { x, y, size, .. }: &Mark, group: usize) -> Html {
    const SHAPES: [&str; 4] = [
        "M-66 0a66 66 0 1 0 132 0 66 66 0 1 0-132 0",
        "M-60-60H60V60H-60z",
        "M0-74 74 0 0 74-74 0z",
        "M-35-61h70L70 0 35 61h-70L-70 0z",
    ];
    let transform = format!("translate({x} {y}) scale({size}e-2)");
    html! { <path data-colour={(group % 6).to_string()} d={SHAPES[group % SHAPES.len()]} {transform} /> }
}
