//! The dialogs that add and change a player.

use hunch::{
    games::family::{LEVELS, Player, ROSTER, Roster, Start, Token, words},
    i18n::{phrase, tr},
    input::{Choice, InputError, Name},
    shell::model::{Dialog, Msg},
};
use yew::prelude::*;

use super::token::token;
use crate::ui::{
    browser::form::Form,
    components::{
        controls::{button, choices, submit, text_box},
        text::{span, text},
    },
    scene::{Scene, Titled},
};

/// The other dialogs are numbered by their player's token.
const ADDING: u32 = u32::MAX;

pub fn adding() -> Msg {
    Msg::Open(Dialog::Own(ADDING))
}

pub fn changing(token: Token) -> Msg {
    Msg::Open(Dialog::Own(token as u32))
}

pub fn dialog(number: u32, scene: &Scene) -> Option<Titled> {
    let roster = scene.settings.get(&ROSTER);
    Some(match Token::ALL.get(number as usize) {
        Some(&(token, ..)) => (tr("Change a player"), change(roster.get(token)?, &roster, scene)),
        None => (tr("Add a player"), add(&roster, scene)),
    })
}

fn keep(roster: &Roster) -> Msg {
    Msg::Configure(vec![ROSTER.to(roster)])
}

fn add(roster: &Roster, scene: &Scene) -> Html {
    let (free, roster) = (roster.free_tokens(), roster.clone());
    let onsubmit = scene.send.on_dialog_submit(move |form| {
        let added =
            |name| roster.added(Player::new(form.choice("token"), name, form.choice("start")));
        form.read("name", |text| added(Name::new(text)?).map_err(InputError::new))
            .map(|roster| keep(&roster))
    });
    let option = |&each: &Token| {
        html! {
            <label data-token={each.word()}>
                <input type="radio" name="token" value={each.word()} aria-label={each.label()} ~defaultChecked={Some(&each) == free.first()} />
                { token(each) }
            </label>
        }
    };
    html! {
        <form class="stack" {onsubmit}>
            { text_box("", tr("Name"), "name", "") }
            { scene.refusal.under(&["name"]) }
            <fieldset class="radios tokens">{ text("legend", "", tr("Token")) }<div>{ for free.iter().map(option) }</div></fieldset>
            { choices(tr("Starting point"), "start", Start::Beginner) }
            { submit("primary large", tr("Add")) }
        </form>
    }
}

fn change(player: &Player, roster: &Roster, scene: &Scene) -> Html {
    let (send, level) = (scene.send, player.skill.level());
    let rename = {
        let (roster, token) = (roster.clone(), player.token);
        move |form: &Form| {
            form.read("name", |text| {
                roster.renamed(token, Name::new(text)?).map_err(InputError::new)
            })
        }
    };
    // The name is kept as it is typed, so that no way of closing the dialog drops it.
    let oninput = {
        let (rename, send) = (rename.clone(), send.clone());
        move |input: InputEvent| {
            _ = rename(&Form::of(&input)).map(|roster| send.emit(keep(&roster)))
        }
    };
    let shift = |label, levels, is_at_end: bool| {
        let onclick = send.on_click(keep(&roster.shifted(player.token, levels)));
        html! { <button type="button" class="repeats" aria-describedby="level" aria-disabled={is_at_end.then_some("true")} {onclick}>{ span(label) }</button> }
    };
    let standing = phrase!(
        "Level {level} of {levels}: {ability}.",
        level,
        levels = LEVELS,
        ability = words::ability(player.skill)
    );
    html! {
        <form class="stack" {oninput} onsubmit={send.on_dialog_submit(move |form| rename(form).map(|roster| keep(&roster)))}>
            <div class="inline">{ token(player.token) }{ text_box("", tr("Name"), "name", player.name.or("")) }</div>
            { scene.refusal.under(&["name"]) }
            <p id="level">{ span(&standing) }</p>
            <div class="buttons">{ shift(tr("Move down a level"), -1, level == 1) }{ shift(tr("Move up a level"), 1, level == LEVELS) }</div>
            <div class="buttons">
                { button("", tr("Remove"), send.on_click(keep(&roster.without(player.token)).asking())) }
                { submit("primary", tr("Save")) }
            </div>
        </form>
    }
}
