//! The frames and rings around a picture's groups, and a thumbnail made of those and its marks.

use yew::prelude::*;

use crate::picture::{Edge, Mark, Outline, Picture};

/// A small picture for a button or a list. Screen readers skip it.
pub fn thumbnail(picture: &Picture) -> Html {
    // The same six arms as `icons::ASTERISK`, in one path for all the marks.
    let asterisk = |&Mark { x, y, size, .. }: &Mark| {
        let [arm, across, down] = [39, 34, 20].map(|length| length * size / 100);
        let line = |dx: i32, dy: i32| format!("M{} {}L{} {}", x - dx, y - dy, x + dx, y + dy);
        [line(0, arm), line(across, down), line(across, -down)].concat()
    };
    let disc = |&Mark { x, y, size, .. }: &Mark| {
        let (radius, across) = (size * 4 / 10, size * 4 / 10 * 2);
        format!(
            "M{} {y}a{radius} {radius} 0 1 0 {across} 0 {radius} {radius} 0 1 0-{across} 0",
            x - radius
        )
    };
    let (asterisks, discs) =
        picture.marks.split_at(picture.second_part.unwrap_or(picture.marks.len()));
    let width = picture.marks.first().map_or(0, |mark| mark.size * 21 / 100).to_string();
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {} {}", picture.width, picture.height)} aria-hidden="true">
            { outlines(picture) }
            <path class="small-marks" stroke-width={width} d={asterisks.iter().map(asterisk).collect::<String>()} />
            if !discs.is_empty() {
                <path class="small-discs" d={discs.iter().map(disc).collect::<String>()} />
            }
            if picture.is_covered() {
                { cover(picture) }
            }
        </svg>
    }
}

pub fn outlines(picture: &Picture) -> Html {
    let drawn = picture.outlines.iter().filter(|outline| outline.edge != Edge::Cover);
    html! { <path class="outlines" d={drawn.map(outline).collect::<String>()} /> }
}

/// Over a missing part. It stays once that is revealed, so that it can be seen to lift.
pub fn cover(picture: &Picture) -> Option<Html> {
    let cover @ &Outline { x, y, width, height, .. } = picture.cover()?;
    let size = (width.min(height) * 2 / 3).min(300);
    Some(html! {
        <g class={classes!("lid", (!picture.is_covered()).then_some("lifted"))}>
            <path d={outline(cover)} />
            <text x={(x + width / 2).to_string()} y={(y + height / 2 + size / 3).to_string()} font-size={size.to_string()}>{ "?" }</text>
        </g>
    })
}

fn outline(&Outline { x, y, width, height, edge }: &Outline) -> String {
    let radius = match edge {
        Edge::TenFrame => {
            let walls: String =
                (1..5).map(|wall| format!("M{} {y}v{height}", x + wall * width / 5)).collect();
            return format!("M{x} {y}h{width}v{height}H{x}zm0 {}h{width}{walls}", height / 2);
        }
        Edge::Band => return String::new(),
        Edge::Die => width / 8,
        Edge::Cover => width.min(height) / 12,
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
