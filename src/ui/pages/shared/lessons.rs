//! What each page that lists lessons shows of them.

use hunch::{
    i18n::{facts, joined},
    lesson::Deck,
};

use crate::ui::prelude::*;

/// A lesson's counts as they would be typed.
pub fn numbers(deck: &Deck) -> String {
    joined(deck.cards().iter().map(|card| numeral(card.count())), " ")
}

pub fn lesson_name(deck: &Deck) -> String {
    facts([deck.title().into(), numbers(deck)].into_iter().filter(|part| !part.is_empty()))
}

/// For a teacher who has lessons to lose.
pub fn export_offer(dispatch: &Dispatch) -> Html {
    html! {
        <div class="export-offer">
            { text("p", "quiet", tr("Only this browser has your lessons, and it can clear them. Export a copy to keep.")) }
            { button("", tr("Export"), dispatch.on_click(Msg::Export)) }
        </div>
    }
}
