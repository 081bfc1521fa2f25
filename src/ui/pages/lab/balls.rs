use super::prelude::*;
use crate::{
    lottery::{Extra, Numbers, Shape},
    ui::components::balls::ball_row,
};

/// A draw's main and extra balls, with a tick on each that the ticket has.
pub fn drawn(
    label: &'static str,
    shape: Shape,
    (main, extra): (&[u8], &[u8]),
    ticket: Numbers,
) -> Html {
    let (name, wanted) = match shape.extra() {
        Extra::Bonus => (tr("Bonus ball"), ticket.main()),
        _ => (tr("Second drum"), ticket.extra()),
    };
    let rows = [
        Some(ball_row("", label, main, &ticket.main())),
        (!extra.is_empty()).then(|| ball_row("", name, extra, &wanted)),
    ];
    element("div", "best", rows.into_iter().flatten().collect())
}
