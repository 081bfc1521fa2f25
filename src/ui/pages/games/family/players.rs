//! The dialogs that add and change a player.

use super::{lobby::starting_points, token::token};
use crate::{
    games::{
        Setting,
        family::{Action, Player, Roster, Start, Token, words},
    },
    input::{Message, Name},
    question::LEVELS,
    ui::pages::games::{prelude::*, shared::options::on_draft},
};

pub fn add(roster: &Roster, error: &FormError, dispatch: &Dispatch<Action>) -> Html {
    let (free, roster) = (roster.free_tokens(), roster.clone());
    let onsubmit = dispatch.on_dialog_form(move |form| {
        let token = form.choice("token");
        let name = form.read("name", |text| {
            let name = Name::new(text)?;
            roster.check_newcomer(token, &name).map(|()| name).map_err(Message::new)
        })?;
        Ok(Action::Add(token, name, form.choice("start")))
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
            { error.under(&["name"]) }
            <fieldset class="radios tokens">{ text("legend", "", tr("Shape")) }<div>{ for free.iter().map(option) }</div></fieldset>
            { choices(tr("Starting point"), "start", Start::Beginner) }
            { submit("primary large", tr("Add")) }
        </form>
    }
}

pub fn edit(
    player: &Player,
    roster: &Roster,
    error: &FormError,
    dispatch: &Dispatch<Setting>,
) -> Html {
    let level = player.skill.level();
    let rename = {
        let (roster, token) = (roster.clone(), player.token);
        move |form: &Form| {
            form.read("name", |text| roster.renamed(token, Name::new(text)?).map_err(Message::new))
        }
    };
    let oninput = {
        let rename = rename.clone();
        on_draft(&dispatch.page(), move |form| Ok(vec![Setting::Roster(rename(form)?)]))
    };
    let shift = |label, levels, is_at_end: bool| {
        let onclick = dispatch.on_click(Setting::Roster(roster.shifted(player.token, levels)));
        html! { <button type="button" class={REPEATS} aria-describedby="level" aria-disabled={is_at_end.then_some("true")} {onclick}>{ span(label) }</button> }
    };
    let standing = phrase!(
        "Level {level} of {levels}: {ability}.",
        level,
        levels = LEVELS,
        ability = words::ability(player.skill)
    );
    html! {
        <form class="stack" {oninput} onchange={dispatch.frame().on(|_| FrameMsg::EndTyping)} onsubmit={dispatch.on_dialog_form(move |form| rename(form).map(Setting::Roster))}>
            <div class="inline">{ token(player.token) }{ text_box("", tr("Name"), "name", player.name.or("")) }</div>
            { error.under(&["name"]) }
            { starting_points(player, &dispatch.of()) }
            <p id="level">{ span(&standing) }</p>
            <div class="buttons">{ shift(tr("Move down a level"), -1, level == 1) }{ shift(tr("Move up a level"), 1, level == LEVELS) }</div>
            <div class="buttons">
                { button("", tr("Remove"), dispatch.of().on_click(Action::Remove(player.token))) }
                // Translators: a verb: keep these changes.
                { submit("primary", tr("Save")) }
            </div>
        </form>
    }
}
