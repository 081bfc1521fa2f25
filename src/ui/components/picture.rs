//! Draws a [`Picture`].

use std::iter::successors;

use hunch::picture::{Edge, Mark, Outline, Picture};
use web_sys::Element;
use yew::prelude::*;

use super::text::{element, numeral, text, tspan};

/// Six arms, 100 units across with its stroke.
pub const ASTERISK: &str = "M0-39V39M-34-19.5 34 19.5M-34 19.5 34-19.5";

/// What is laid over a picture's marks. By default, nothing.
#[derive(Default)]
pub struct Overlay<'a> {
    /// Each mark's class, by its place.
    pub class: Option<&'a dyn Fn(usize) -> &'static str>,
    /// The coloured group that each mark is in, by its place.
    pub group: Option<&'a dyn Fn(usize) -> Option<usize>>,
    /// The places of the marks that show a number, in the order of those numbers.
    pub numbered: &'a [usize],
    /// Hears the place of a mark that is tapped.
    pub on_tap: Option<Callback<usize>>,
    /// It is not to be spelt out for a screen reader.
    pub is_mute: bool,
}

pub fn picture(label: &str, picture: &Picture, overlay: Overlay) -> Html {
    let marks = picture
        .marks
        .iter()
        .enumerate()
        .map(|(place, each)| mark(each, overlay.class.map_or("", |class| class(place))));
    let backdrops = picture
        .marks
        .iter()
        .enumerate()
        .filter_map(|(place, each)| Some(backdrop(each, overlay.group?(place)?)));
    let numbers = (1..)
        .zip(overlay.numbered)
        .filter_map(|(count, &place)| Some(number(picture.marks.get(place)?, count)));
    let onclick = overlay.on_tap.map(|on_tap| {
        Callback::from(move |click: MouseEvent| {
            if let Some(place) = tapped_place(&click) {
                on_tap.emit(place);
            }
        })
    });
    let targets = picture.marks.iter().filter(|_| onclick.is_some()).map(target);
    let groups = if overlay.is_mute { Vec::new() } else { picture.spoken_groups() };
    html! {
        <div class="field picture">
            <svg viewBox={format!("0 0 {} {}", picture.width, picture.height)} aria-hidden="true" onclick={onclick.clone()}>
                { outlines(picture) }
                { element("g", "targets", targets.collect()) }
                { element("g", "backdrops", backdrops.collect()) }
                { element("g", "marks", marks.collect()) }
                { element("g", "numbers", numbers.collect()) }
            </svg>
            <ul class="visually-hidden" aria-label={label.to_owned()}>{ for groups.iter().map(|group| text("li", "", group)) }</ul>
        </div>
    }
}

/// A small picture for a button or a list, which is no one's question.
pub fn thumbnail(picture: &Picture) -> Html {
    let dot = |mark: &Mark| format!("M{} {}h0", mark.x, mark.y);
    let width = picture.marks.first().map_or(0, |mark| mark.size * 5 / 4).to_string();
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {} {}", picture.width, picture.height)} aria-hidden="true">
            { outlines(picture) }
            <path class="dots" stroke-width={width} d={picture.marks.iter().map(dot).collect::<String>()} />
        </svg>
    }
}

pub fn mark(Mark { x, y, size, turn }: &Mark, class: &'static str) -> Html {
    let transform = format!("translate({x} {y}) rotate({turn}) scale({size}e-2)");
    html! { <path data-testid="asterisk" class={classes!((!class.is_empty()).then_some(class))} d={ASTERISK} {transform} /> }
}

/// The whole of a mark's cell takes a tap, and not only its thin arms.
fn target(Mark { x, y, size, .. }: &Mark) -> Html {
    html! { <circle cx={x.to_string()} cy={y.to_string()} r={(size * 7 / 10).to_string()} /> }
}

/// Marks and their targets stand in the same order.
fn tapped_place(click: &MouseEvent) -> Option<usize> {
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

pub fn outlines(picture: &Picture) -> Html {
    html! { <path class="outlines" d={picture.outlines.iter().map(outline).collect::<String>()} /> }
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

fn outline(&Outline { x, y, width, height, edge }: &Outline) -> String {
    let radius = match edge {
        Edge::TenFrame => {
            let walls: String =
                (1..5).map(|wall| format!("M{} {y}v{height}", x + wall * width / 5)).collect();
            return format!("M{x} {y}h{width}v{height}H{x}zm0 {}h{width}{walls}", height / 2);
        }
        Edge::Die => width / 8,
        Edge::Ring => width.min(height) / 4,
    };
    let (across, down) = (width - 2 * radius, height - 2 * radius);
    let corner = |right: i32, down: i32| {
        format!("a{radius} {radius} 0 0 1 {} {}", right * radius, down * radius)
    };
    format!(
        "M{} {y}h{across}{}v{down}{}h-{across}{}v-{down}{}z",
        x + radius,
        corner(1, 1),
        corner(-1, 1),
        corner(-1, -1),
        corner(1, -1)
    )
}
