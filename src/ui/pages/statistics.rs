use std::rc::Rc;

use hunch::activities::Statistics;

use super::{family, statistics_card};
use crate::ui::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub statistics: Rc<Vec<Statistics>>,
}

#[component]
pub fn StatisticsPage(Props { statistics }: &Props) -> Html {
    use_language();
    let settings = use_settings();
    let what_counts = tr(
        "Games with the answer shown, a hint, a chosen secret or a replayed seed set no records. Guessing games count under the four presets.",
    );
    html! {
        <div class="page stats">
            <>{ for statistics.iter().filter_map(statistics_card) }</>
            { family::statistics(&settings.roster) }
            { text("p", "quiet", what_counts) }
        </div>
    }
}
