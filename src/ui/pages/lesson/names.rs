//! What each page that lists lessons shows of them.

use crate::{
    i18n::{facts, is_isolate, joined},
    lesson::{Deck, Task},
};

use crate::ui::prelude::*;

/// A lesson's tasks as they would be typed.
pub fn numbers(deck: &Deck) -> String {
    joined(deck.tasks().map(Task::text), " ")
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

/// The same for a box, where marks of direction would be in the way of the caret.
pub fn editable(numbers: &str) -> String {
    numbers.replace(is_isolate, "")
}
