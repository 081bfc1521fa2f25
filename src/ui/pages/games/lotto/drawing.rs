//! Starting a draw, and cutting it short.

use crate::ui::{browser::page, pages::games::prelude::*};

/// Sends an action that may start a draw. Under reduced motion, `finish` follows before any render.
pub fn on_draw<Event, Action: Into<Msg> + Clone + 'static>(
    dispatch: &Dispatch<Action>,
    draw: impl Fn(Event) -> Action + 'static,
    finish: Action,
) -> Callback<Event, bool> {
    let dispatch = dispatch.clone();
    Callback::from(move |event| {
        let is_accepted = dispatch.send(draw(event));
        if is_accepted && page::prefers_reduced_motion() {
            dispatch.send(finish.clone());
        }
        is_accepted
    })
}

pub fn draw_button(class: Classes, label: &str, on_draw: Callback<(), bool>) -> Html {
    button(class, label, Callback::from(move |_| _ = on_draw.emit(())))
}

/// It has the focus and its target covers the game, so any key or tap finishes the draw and does
/// nothing else.
pub fn skip_button(on_finish: Callback<()>) -> Html {
    let onclick = on_finish.reform(|_| ());
    // Enter and the space bar make a click.
    let onkeydown = move |key: KeyboardEvent| {
        if !key.repeat() && !matches!(key.key().as_str(), "Enter" | " ") {
            on_finish.emit(());
        }
    };
    html! { <button type="button" class={classes!("large", NEXT, SKIP)} {onclick} {onkeydown}>{ span(tr("Skip")) }</button> }
}
