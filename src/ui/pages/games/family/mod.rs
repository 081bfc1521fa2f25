mod lobby;
mod page;
mod players;
mod statistics;
mod token;

pub use page::FamilyPage;
pub use statistics::statistics;

use crate::{
    games::family::{Roster, Token, words},
    ui::{components::sound::ticks_switch, layout::tool_name, pages::games::prelude::*},
};

pub fn dialog(
    dialog: Dialog,
    roster: &Roster,
    ticks: bool,
    error: &FormError,
    dispatch: &Dispatch,
) -> Option<(&'static str, Html)> {
    let options = || {
        html! {
            <div class="stack">
                { ticks_switch(ticks, &dispatch.frame()) }
                { text("p", "quiet", tr("For playing without sight: one tick for each mark, in groups.")) }
            </div>
        }
    };
    Some(match dialog {
        Dialog::Options => (tool_name(dialog), options()),
        Dialog::Add => (tr("Add a player"), players::add(roster, error, &dispatch.of())),
        Dialog::Edit(token) => {
            let player = roster.get(Token::all().nth(token)?)?;
            (tr("Change a player"), players::edit(player, roster, error, &dispatch.of()))
        }
        _ => (tool_name(dialog), paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr))),
    })
}
