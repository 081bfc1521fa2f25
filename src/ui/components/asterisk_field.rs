use hunch::{
    games::asterisks::{Field, Group, Layout, words},
    i18n::tr,
    picture::Picture,
};
use yew::prelude::*;

use super::{
    picture::{mark, outlines},
    text::{numeral, text, tspan, use_language},
};

const TEN_FRAME: &str = "M0 0h500v200H0zM0 100h500M100 0v200M200 0v200M300 0v200M400 0v200";
const ROW_BAND: &str = "M0 7h800v86H0z";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub field: Field,
    /// Where the same marks have slid to, if a presenter has regrouped them.
    pub regrouped: Option<Picture>,
    /// Count the groups up.
    pub revealed: bool,
    /// It is heard as ticks, so it is not also spelt out.
    pub is_ticked: bool,
}

#[component]
pub fn AsteriskField(Props { field, regrouped, revealed, is_ticked }: &Props) -> Html {
    use_language();
    let is_rows = field.layout == Layout::Rows;
    let class =
        classes!("field", if is_rows { "rows" } else { "frames" }, revealed.then_some("revealed"),);
    let groups = field.groups.iter().filter(|_| regrouped.is_none() && (*revealed || !is_rows));
    let marks = regrouped.as_ref().map_or(&field.marks, |picture| &picture.marks);
    let spoken =
        regrouped.as_ref().map_or_else(|| words::spoken_rows(field), Picture::spoken_groups);
    html! {
        <div {class}>
            <svg viewBox={format!("0 0 {} {}", field.width, field.height)} aria-hidden="true">
                <g class="groups">{ for groups.map(|each| group(each, is_rows, *revealed)) }</g>
                <g>{ regrouped.as_ref().map(outlines) }</g>
                <g class="marks">{ for marks.iter().map(|each| mark(each, "")) }</g>
            </svg>
            <ul class="visually-hidden" aria-label={tr("The asterisks")}>
                { for spoken.iter().filter(|_| !is_ticked).map(|row| text("li", "", row)) }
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
