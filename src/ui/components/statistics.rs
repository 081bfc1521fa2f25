//! The parts of an activity's card on the Statistics page.

use hunch::{
    i18n::{phrase, tr},
    shell::{erased::Listing, link::Place},
};
use yew::prelude::*;

use super::{
    controls::link,
    tables::tiles,
    text::{element, text},
};

/// With no parts yet, it invites the visitor to play.
pub fn card(activity: Listing, parts: Vec<Html>, invitation: &str) -> Html {
    let game = tr(activity.title);
    html! {
        <section class="card stack" data-accent={activity.name}>
            { text("h2", "", game) }
            if parts.is_empty() {
                { text("p", "", invitation) }
                { link("button primary", &phrase!("Play {game}", game), Place::Own(activity)) }
            } else {
                { element("div", "stack", parts.into_iter().collect()) }
            }
        </section>
    }
}

pub fn part(heading: &str, headline: &[(&str, String)], chart: Html) -> Html {
    html! { <div class="stack">{ text("h3", "", heading) }{ tiles(headline) }{ chart }</div> }
}
