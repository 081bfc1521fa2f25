//! The parts of an activity's card on the Statistics page.

use crate::{activities::ActivityKind, app::Route};

use crate::ui::{components::tables::tiles, prelude::*};

/// With no sections yet, it invites the visitor to play.
pub fn card(activity: ActivityKind, sections: Vec<Html>, invitation: &str) -> Html {
    let game = activity.label();
    html! {
        <section class="card stack" data-accent={Route::Own(activity).path()}>
            { text("h2", "", game) }
            if sections.is_empty() {
                { text("p", "", invitation) }
                { link("button primary", &phrase!("Play {game}", game), Route::Own(activity)) }
            } else {
                { element("div", "stack", sections.into_iter().collect()) }
            }
        </section>
    }
}

pub fn section(heading: &str, headline: &[(&str, String)], chart: Html) -> Html {
    html! { <div class="stack">{ text("h3", "", heading) }{ tiles(headline) }{ chart }</div> }
}
