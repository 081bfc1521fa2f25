mod lobby;
mod page;
mod players;
mod statistics;
mod token;

use crate::{
    games::family::words,
    settings::{Setting, Settings},
};

use crate::ui::{pages::games::shared::sound::ticks_switch, prelude::*};
pub use page::FamilyPage;
pub use statistics::statistics;

pub fn dialog(
    dialog: Dialog,
    settings: &Settings,
    error: &FormError,
    dispatch: &Dispatch<Setting>,
) -> Option<Html> {
    let roster = &settings.roster;
    Some(match dialog {
        Dialog::Options => html! {
            <div class="stack">
                { ticks_switch(settings.hears_ticks(), dispatch) }
                { text("p", "quiet", tr("For playing without sight: one tick for each mark, in groups.")) }
            </div>
        },
        Dialog::AddPlayer => players::add(roster, error, dispatch),
        Dialog::EditPlayer(token) => players::edit(roster.get(token)?, roster, error, dispatch),
        _ => paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr)),
    })
}
