//! Who is playing.

use hunch::{
    games::family::{Action, Family, Player, ROSTER, Token},
    i18n::{phrase, tr},
    input::Choice,
    shell::model::Msg,
};
use yew::prelude::*;

use super::{players, token::token};
use crate::ui::{
    components::{
        controls::switch,
        icons::{self, icon, icon_button},
        sound::ticks_switch,
        text::{element, note, text},
    },
    scene::Scene,
    sender::Sender,
};

pub fn lobby(chosen: &[Token], together: bool, scene: &Scene) -> Html {
    let (roster, send) = (scene.settings.get(&ROSTER), scene.send);
    let tiles =
        roster.players().iter().map(|player| tile(player, chosen.contains(&player.token), send));
    let is_empty = roster.players().is_empty();
    let heading = if is_empty {
        tr("Up to four can play, from small children to grown-ups.")
    } else {
        tr("Who is playing?")
    };
    html! {
        <div class="play family lobby">
            <div class="stage card">
                { text("h2", "", heading) }
                if is_empty {
                    { element("p", "invitation", [Token::Circle, Token::Star, Token::Heart, Token::Triangle].map(token).into_iter().collect()) }
                }
                <ul class="roster keeps-focus" aria-label={tr("Players")}>{ for tiles }</ul>
                if !roster.free_tokens().is_empty() {
                    { icon_button(if is_empty { "primary large next" } else { "" }, icons::PLUS, tr("Add a player"), send.on_click(players::adding())) }
                }
            </div>
            <div class="panel">
                { switch(tr("Together"), together, send.on(move |_| Msg::play::<Family>(Action::Together(!together)))) }
                { note(&scene.refusal.text) }
                { icon_button(if chosen.is_empty() { "large" } else { "primary large next" }, icons::PLAY, tr("Start"), send.on_click(Msg::play::<Family>(Action::Start))) }
            </div>
            { element("div", "foot", ticks_switch(scene.settings, send)) }
        </div>
    }
}

fn tile(player: &Player, is_chosen: bool, send: &Sender) -> Html {
    let toggle = send.on_click(Msg::play::<Family>(Action::Toggle(player.token)));
    let change = phrase!("Change {name}", name = player.display_name());
    html! {
        <li key={player.token.word()} data-token={player.token.word()}>
            <button type="button" aria-pressed={is_chosen.to_string()} onclick={toggle}>
                { token(player.token) }
                { text("bdi", "", player.display_name()) }
                if is_chosen {
                    { icon(icons::TICK) }
                }
            </button>
            { icon_button("tool", icons::PENCIL, &change, send.on_click(players::changing(player.token))) }
        </li>
    }
}
