use hunch::{i18n::tr, shell::model::Model};
use yew::prelude::*;

use crate::ui::{components::text::text, pages};

pub fn screen(model: &Model) -> Html {
    let cards = pages::ALL.iter().filter_map(|screens| (screens.statistics)(model));
    let what_counts = tr(
        "Games with the answer shown, a hint, a chosen secret or a replayed seed set no records. Guessing games count under the four presets.",
    );
    html! { <div class="page stats"><>{ for cards }</>{ text("p", "quiet", what_counts) }</div> }
}
