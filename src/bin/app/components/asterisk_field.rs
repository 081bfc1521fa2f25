use hunch::{
    games::asterisks::{Field, Group, Layout, Mark, words},
    language::tr,
};
use yew::prelude::*;

use super::text::{numeral, text, tspan};

/// Six arms, 100 units across with its stroke.
const ASTERISK: &str = "M0-39V39M-34-19.5 34 19.5M-34 19.5 34-19.5";
const TEN_FRAME: &str = "M0 0h500v200H0zM0 100h500M100 0v200M200 0v200M300 0v200M400 0v200";
const ROW_BAND: &str = "M0 7h800v86H0z";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub field: Field,
    /// Count the groups up.
    pub revealed: bool,
}

#[component]
pub fn AsteriskField(Props { field, revealed }: &Props) -> Html {
    let is_rows = field.layout == Layout::Rows;
    let class =
        classes!("field", if is_rows { "rows" } else { "frames" }, revealed.then_some("revealed"),);
    let groups = field.groups.iter().filter(|_| *revealed || !is_rows);
    html! {
        <div {class}>
            <svg viewBox={format!("0 0 {} {}", field.width, field.height)} aria-hidden="true">
                <g class="groups">{ for groups.map(|each| group(each, is_rows, *revealed)) }</g>
                <g class="marks">{ for field.marks.iter().map(mark) }</g>
            </svg>
            <ul class="visually-hidden" aria-label={tr("The asterisks")}>
                { for words::spoken_rows(field).iter().map(|row| text("li", "", row)) }
            </ul>
        </div>
    }
}

fn group(Group { x, y, total }: &Group, is_row: bool, revealed: bool) -> Html {
    let (outline, total_x, total_y) =
        if is_row { (ROW_BAND, "850", "68") } else { (TEN_FRAME, "250", "262") };
    html! {
        <g transform={format!("translate({x} {y})")}>
            <path d={outline} />
            if revealed {
                <text x={total_x} y={total_y}>{ tspan(&numeral(*total)) }</text>
            }
        </g>
    }
}

fn mark(Mark { x, y, size, turn }: &Mark) -> Html {
    let transform = format!("translate({x} {y}) rotate({turn}) scale({size}e-2)");
    html! { <path data-testid="asterisk" d={ASTERISK} {transform} /> }
}
