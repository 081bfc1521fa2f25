//! The boxes that the chosen lottery has.

use super::prelude::*;
use crate::{
    lottery::{Draft, Extra, LotteryKind, words},
    ui::components::controls::input_box,
};

/// While someone types, a fault is shown beside its box, but is not spoken and takes no focus.
pub fn mark(form: &Form, draft: &Draft, was_refused: bool, dispatch: &Dispatch) {
    form.clear_invalid();
    if let Err((name, _)) = draft.lottery() {
        form.mark_invalid(name);
    }
    if was_refused {
        dispatch.frame().send(FrameMsg::ClearError);
    }
}

pub fn fields(draft: &Draft, error: &FormError) -> Html {
    let fault = draft
        .lottery()
        .err()
        .map(|(name, cause)| FormError { text: cause.to_string(), field: Some(name) });
    let error = fault.as_ref().unwrap_or(error);
    let row = |inputmode, boxes: &[(&str, &'static str)]| {
        let names: Vec<_> = boxes.iter().map(|each| each.1).collect();
        let boxes = boxes
            .iter()
            .map(|&(label, name)| input_box(inputmode, "", label, name, draft.text(name)));
        html! { <div key={names[0]}>{ element("div", "fields", boxes.collect()) }{ error.under(&names) }</div> }
    };
    let (shape, price) = (draft.shape(), (tr("Price ($)"), "price"));
    let prize = |outcome| {
        let label = phrase!("Prize for {outcome} ($)", outcome = words::outcome(shape, outcome));
        row("decimal", &[(&label, outcome.prize_field())])
    };
    let rows: Html = match draft.kind() {
        LotteryKind::Powerball => {
            row("decimal", &[(tr("Jackpot ($)"), shape.jackpot().prize_field()), price])
        }
        LotteryKind::Own => html! {
            <>
                <div>{ row("numeric", &[(tr("Balls to pick"), "pick"), (tr("Balls in the drum"), "from")]) }</div>
                { choices(tr("Extra balls"), "extra", draft.extra()) }
                <div hidden={matches!(draft.extra(), Extra::None | Extra::Bonus)}>
                    { row("numeric", &[(tr("Picks from the second drum"), "pick2"), (tr("Balls in the second drum"), "from2")]) }
                </div>
                <div>{ row("decimal", &[price]) }</div>
                { element("div", "prizes", shape.outcomes().rev().map(prize).collect()) }
                { text("p", "quiet", &words::organiser(draft.shown())) }
            </>
        },
        _ => row("decimal", &[price]),
    };
    html! { <div key={draft.kind().word()} class="stack">{ rows }</div> }
}
