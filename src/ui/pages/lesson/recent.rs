//! The editor's list of the teacher's other lessons.

use hunch::{
    app::Route,
    i18n::facts,
    lesson::{Deck, Setup},
    random::Seed,
};

use super::cards::{edit_link, numbers};
use crate::ui::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub decks: Vec<Deck>,
    pub seed: Seed,
}

/// A component, so that editing one lesson does not redraw the others.
#[component]
pub fn OtherLessons(Props { decks, seed }: &Props) -> Html {
    use_language();
    let entry = |deck: &Deck| {
        let label =
            facts([deck.title().into(), numbers(deck)].into_iter().filter(|part| !part.is_empty()));
        let setup = Setup { deck: deck.clone(), ..Setup::default() };
        element("li", "", link("button", &label, edit_link(&setup, seed)))
    };
    html! {
        <section class="card stack">
            { text("h2", "", tr("Your lessons")) }
            if decks.is_empty() {
                { text("p", "quiet", tr("Your last twenty will be listed here.")) }
            }
            { element("ul", "recent", decks.iter().map(entry).collect()) }
            { link("button plain", tr("Ready-made lessons"), Route::Teachers) }
        </section>
    }
}
