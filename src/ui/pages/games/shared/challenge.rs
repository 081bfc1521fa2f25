//! The controls at the end of a game that can be sent as a challenge.

use crate::{
    games::Challenge,
    ui::{browser::history, components::copy_button::CopyButton, pages::games::prelude::*},
};

pub fn send_button(challenge: &Challenge, dispatch: &Dispatch) -> Html {
    let Some(sent) = &challenge.to_send else { return Html::default() };
    let label = if sent.is_reply { tr("Send it back") } else { tr("Challenge a friend") };
    let link = history::absolute(&sent.link.to_string());
    html! { <CopyButton {label} text={sent.text.clone()} {link} on_press={dispatch.on(|()| Msg::ChallengeSent)} /> }
}

/// After a friend's challenge, "Play again" would sound like a second try at it.
pub fn next_game_label(challenge: &Challenge) -> &'static str {
    if challenge.to_beat.is_some() { tr("New challenge") } else { tr("Play again") }
}

pub fn standing(challenge: &Challenge) -> Html {
    html! {
        if let Some(standing) = &challenge.standing {
            { text("p", "headline standing", standing) }
        }
    }
}
