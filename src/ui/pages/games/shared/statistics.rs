//! The parts of a game's card on the Statistics page.

use crate::{
    games::GameKind,
    ui::{components::tables::tiles, pages::games::prelude::*},
};

/// With no sections yet, it invites the visitor to play.
pub fn card(kind: GameKind, sections: Vec<Html>, invitation: &str) -> Html {
    let game = kind.label();
    html! {
        <section class="card stack" data-accent={kind.about().path}>
            { text("h2", "", game) }
            if sections.is_empty() {
                { text("p", "", invitation) }
                { link("button primary", &phrase!("Play {game}", game), kind.address()) }
            } else {
                { element("div", "stack", sections.into_iter().collect()) }
            }
        </section>
    }
}

pub fn section(heading: &str, headline: &[(&str, String)], chart: Html) -> Html {
    html! { <div class="stack">{ text("h3", "", heading) }{ tiles(headline) }{ chart }</div> }
}
