//! One small SVG chart, with the table behind it.

mod axis;

use yew::prelude::*;

pub use self::axis::Axis;
use super::{
    controls::details,
    text::{element, span, text, tspan},
};
use crate::i18n::{phrase, tr};

/// The least room for the labels on the left. Some languages need more.
const LEFT: f64 = 56.0;
const RIGHT: f64 = 378.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 196.0;

const ARROW: &str = "h22l-6-5m6 5l-6 5";

/// Among a series' points, it ends one line so that another can start.
pub const GAP: (f64, f64) = (f64::NAN, f64::NAN);

/// Each style has its own shape, so that no chart relies on colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Bars,
    OpenBars,
    /// A bar under an arrow, for all that lies past the end of the axis.
    Onward,
    Dots,
    Line,
    Dashes,
    Dotted,
    Faint,
    /// The points go round an area.
    Band,
}

pub struct Series {
    pub label: &'static str,
    pub style: Style,
    pub points: Vec<(f64, f64)>,
}

pub struct Chart<'a> {
    pub title: &'a str,
    /// What it shows, in a sentence.
    pub summary: String,
    pub x_title: &'static str,
    pub x: Axis,
    pub y: Axis,
    pub series: &'a [Series],
    pub table: Html,
}

impl Style {
    fn class(self) -> &'static str {
        match self {
            Self::Bars => "bars",
            Self::OpenBars => "open-bars",
            Self::Onward => "onward",
            Self::Dots => "dots",
            Self::Line => "line",
            Self::Dashes => "dashes",
            Self::Dotted => "dotted",
            Self::Faint => "faint",
            Self::Band => "band",
        }
    }
}

impl Chart<'_> {
    pub fn html(self) -> Html {
        let grid: String = self
            .y
            .ticks
            .iter()
            .map(|tick| format!("M{} {}H{}", self.left() as i32, self.down(tick.0), RIGHT as i32))
            .collect();
        let y_labels = self
            .y
            .ticks
            .iter()
            .map(|(value, text)| label(self.left() as i32 - 6, self.down(*value) + 4, text));
        let x_labels = (self.x.ticks.iter().step_by(self.ticks_per_label()))
            .map(|(value, text)| label(self.across(*value), BOTTOM as i32 + 18, text));
        let x_title = label((self.left() + RIGHT) as i32 / 2, BOTTOM as i32 + 37, self.x_title);
        html! {
            <figure class="chart">
                { text("figcaption", "", self.title) }
                { text("p", "gist", &self.summary) }
                <svg viewBox="0 0 400 240" role="img" aria-label={phrase!("Chart: {title}", title = self.title)}>
                    { path("grid", grid) }
                    { element("g", "y-labels", y_labels.collect()) }
                    { element("g", "x-labels", x_labels.chain([x_title]).collect()) }
                    { element("g", "", self.series.iter().map(|series| self.plot(series)).collect()) }
                </svg>
                { element("ul", "legend", self.series.iter().map(key).collect()) }
                { details(tr("Show as a table"), false, self.table) }
            </figure>
        }
    }

    /// Labels that would touch their neighbours are left out.
    fn ticks_per_label(&self) -> usize {
        let [(first, _), (second, _), ..] = self.x.ticks[..] else { return 1 };
        let spacing = (self.across(second) - self.across(first)).max(1);
        ((self.x.label_width + 6.0) / f64::from(spacing)) as usize + 1
    }

    fn left(&self) -> f64 {
        LEFT.max(self.y.label_width + 7.0)
    }

    fn across(&self, x: f64) -> i32 {
        (self.left() + (RIGHT - self.left()) * self.x.share(x)) as i32
    }

    fn down(&self, y: f64) -> i32 {
        (BOTTOM - (BOTTOM - TOP) * self.y.share(y)) as i32
    }

    fn plot(&self, series: &Series) -> Html {
        let half_bar = ((RIGHT - self.left()) / self.x.length() * 0.3).max(3.0) as i32;
        let (mut outline, mut pen) = (String::new(), 'M');
        for &(x, y) in &series.points {
            if x.is_nan() {
                pen = 'M';
                continue;
            }
            let (x, y) = (self.across(x), self.down(y));
            let (left, width) = (x - half_bar, 2 * half_bar);
            let bar = || format!("M{left} {y}h{width}V{}H{left}z", BOTTOM as i32);
            outline += &match series.style {
                Style::Bars | Style::OpenBars => bar(),
                Style::Onward => format!("{}M{left} {}{ARROW}", bar(), y - 11),
                Style::Dots => format!("M{x} {y}h0"),
                _ => format!("{pen}{x} {y}"),
            };
            pen = 'L';
        }
        path(series.style.class(), outline)
    }
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

fn label(x: i32, y: i32, text: &str) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{ tspan(text) }</text> }
}

fn key(series: &Series) -> Html {
    let sample = match series.style {
        Style::Bars | Style::OpenBars | Style::Band => "M8 0h14v12H8z",
        Style::Onward => "M4 6h22l-6-5m6 5l-6 5",
        Style::Dots => "M15 6h0",
        _ => "M2 6h26",
    };
    html! {
        <li>
            <svg viewBox="0 0 30 12" aria-hidden="true">{ path(series.style.class(), sample.into()) }</svg>
            { span(series.label) }
        </li>
    }
}
