//! Who is playing.

use hunch::{
    games::family::Action,
    settings::{Player, Settings, Token},
};

use super::token::token;
use crate::ui::{pages::shared::sound::ticks_switch, prelude::*};

pub fn lobby(
    chosen: &[Token],
    together: bool,
    settings: &Settings,
    error: &FormError,
    dispatch: &Dispatch<Action>,
) -> Html {
    let roster = &settings.roster;
    let tiles = roster
        .players()
        .iter()
        .map(|player| tile(player, chosen.contains(&player.token), dispatch));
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
                    { icon_button(if is_empty { "primary large next" } else { "" }, icons::PLUS, tr("Add a player"), dispatch.app().on_click(Msg::OpenDialog(Dialog::AddPlayer))) }
                }
            </div>
            <div class="panel">
                { switch(tr("Together"), together, dispatch.on(move |_| Action::Together(!together))) }
                { note(&error.text) }
                { icon_button(if chosen.is_empty() { "large" } else { "primary large next" }, icons::PLAY, tr("Start"), dispatch.on_click(Action::Start)) }
            </div>
            { element("div", "foot", ticks_switch(settings.hears_ticks(), &dispatch.of())) }
        </div>
    }
}

fn tile(player: &Player, is_chosen: bool, dispatch: &Dispatch<Action>) -> Html {
    let toggle = dispatch.on_click(Action::Toggle(player.token));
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
            { icon_button("tool", icons::PENCIL, &change, dispatch.app().on_click(Msg::OpenDialog(Dialog::EditPlayer(player.token)))) }
        </li>
    }
}
