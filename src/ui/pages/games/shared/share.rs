//! A game's Share, which also lets the sender start at the same deal.

use crate::{
    frame::{ShareChange, ShareView},
    games::GameLink,
    i18n::sentences,
    ui::{
        browser::form::typed_seed,
        components::share::{Share, game_code},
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
    let about = rules.kind().about();
    let link_opens = match is_open {
        true => tr(
            "The link starts this game from the beginning. A device that has played it before carries on where it was.",
        ),
        false => tr("The link starts a new game with these rules."),
    };
    let challenge = match (about.is_for_pair && rules.is_for_two(), about.challenge) {
        (true, _) => Some(tr(
            "Both players use the one device that opens it. To take on a friend who is far away, play Climb and press “Challenge a friend”.",
        )),
        (_, Some(_)) => {
            Some(tr("To send a game with your score, finish it and press “Challenge a friend”."))
        }
        _ => None,
    };
    let introduction =
        text("p", "", &sentences([link_opens].into_iter().chain(challenge).map(String::from)));
    let onsubmit = dispatch.on_form(move |form| {
        Ok(Msg::StartLink(GameLink {
            setup: rules.clone(),
            seed: Some(form.read("seed", typed_seed)?),
        }))
    });
    let for_a_class = html! {
        <>
            <div class="dealt">{ code }</div>
            <div class="buttons">
                { button("", tr("Play it here too"), dispatch.on_click(Msg::StartLink(own))) }
                { button(REPEATS, tr("Another game"), dispatch.frame().on_click(ShareChange::NewSeed.into())) }
            </div>
            <form class="inline" {onsubmit}>
                { text_box("", tr("Or type a game code"), "seed", "") }
                { submit("", tr("Play that game")) }
            </form>
        </>
    };
    html! { <Share {view} {introduction} {for_a_class} {error} dispatch={dispatch.frame()} /> }
}
