//! A game's Share, which also lets the sender start at the same deal.

use crate::{
    frame::{ShareChange, ShareView},
    games::GameLink,
    ui::{
        browser::form::typed_seed,
        components::share::{Share, Slots, game_code},
        pages::games::prelude::*,
    },
};

/// `own` is the link as the sender would play it. With `is_open`, that is the game on the screen.
pub fn dialog(
    own: GameLink,
    is_open: bool,
    view: ShareView,
    error: String,
    dispatch: &Dispatch,
) -> Html {
    let rules = own.setup.rules_only();
    let code = game_code(
        &view.options.seed,
        !own.setup.has_chosen_secret(),
        rules == rules.kind().classic(),
    );
    let introduction = match is_open {
        true => tr(
            "The link starts this game from the beginning. A device that has played it before carries on where it was.",
        ),
        false => tr("This link is a new game. To play it together, send it and start it here too."),
    };
    let onsubmit = dispatch.on_form(move |form| {
        Ok(Msg::StartLink(GameLink {
            setup: rules.clone(),
            seed: Some(form.read("seed", typed_seed)?),
        }))
    });
    let slots = Slots {
        introduction: text("p", "", introduction),
        beside_copy: button(
            if is_open { "" } else { "primary" },
            tr("Play it here too"),
            dispatch.on_click(Msg::StartLink(own)),
        ),
        game_code: html! { <>{ code }{ button(REPEATS, tr("Another game"), dispatch.frame().on_click(ShareChange::NewSeed.into())) }</> },
        form: html! {
            <form class="inline" {onsubmit}>
                { text_box("", tr("Or type a game code"), "seed", "") }
                { submit("", tr("Play that game")) }
            </form>
        },
    };
    html! { <Share {view} {slots} {error} dispatch={dispatch.frame()} /> }
}
