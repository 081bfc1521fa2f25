//! The charts that are drawn only when they are asked for.

use std::rc::Rc;

use super::{balance, convergence::convergence};
use crate::{lab::Results, ui::pages::lab::prelude::*};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub results: Rc<Results>,
    /// The last few runs, of any lottery.
    pub earlier: Vec<Rc<Results>>,
    /// `None` while a run goes on.
    pub again: Option<Callback<MouseEvent>>,
}

#[component]
pub fn MoreCharts(Props { results, earlier, again }: &Props) -> Html {
    use_language();
    let is_open = use_state_eq(|| false);
    let watched = use_state_eq(String::new);
    let ontoggle = {
        let is_open = is_open.setter();
        move |event: Event| {
            is_open.set(event.target_unchecked_into::<web_sys::Element>().has_attribute("open"))
        }
    };
    html! {
        <details class="card" {ontoggle}>
            { text("summary", "", tr("More charts")) }
            if *is_open {
                <div class="more-charts">
                    { convergence(results, earlier, &watched, again) }
                    if results.is_town() {
                        { balance(results) }
                    }
                </div>
            }
        </details>
    }
}
