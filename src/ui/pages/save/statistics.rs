use super::prelude::*;
use crate::{
    games::{Settings, Statistics},
    ui::pages::games::statistics_card,
};

pub fn page(all: &[Statistics], settings: &Settings) -> Html {
    let what_counts = tr(
        "A game does not count here if the answer was shown, it had a hint or a chosen number, or it was played before. Guessing games count only with ready-made rules.",
    );
    html! {
        <div class="page stats">
            <>{ for all.iter().filter_map(|statistics| statistics_card(statistics, settings)) }</>
            { text("p", "quiet", what_counts) }
        </div>
    }
}
