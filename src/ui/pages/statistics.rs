use std::rc::Rc;

use crate::activities::Statistics;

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
        "A game does not count here if the answer was shown, it had a hint or a chosen number, or it was played before. Guessing games count only with ready-made rules.",
    );
    html! {
        <div class="page stats">
            <>{ for statistics.iter().filter_map(statistics_card) }</>
            { family::statistics(&settings.roster) }
            { text("p", "quiet", what_counts) }
        </div>
    }
}
