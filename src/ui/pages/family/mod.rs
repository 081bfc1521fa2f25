mod lobby;
mod page;
mod players;
mod statistics;
mod token;

use hunch::{
    games::family::words,
    settings::{Roster, Setting},
};

use crate::ui::prelude::*;
pub use page::FamilyPage;
pub use statistics::statistics;

pub fn dialog(
    dialog: Dialog,
    roster: &Roster,
    error: &FormError,
    dispatch: &Dispatch<Setting>,
) -> Option<Html> {
    Some(match dialog {
        Dialog::AddPlayer => players::add(roster, error, dispatch),
        Dialog::EditPlayer(token) => players::edit(roster.get(token)?, roster, error, dispatch),
        _ => paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr)),
    })
}
