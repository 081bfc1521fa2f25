use hunch::{
    i18n::tr,
    shell::link::{Address, BrokenLink},
};
use yew::prelude::*;

use crate::ui::{
    components::text::{span, text},
    pages::AnyScreens,
};

pub fn screen(BrokenLink { meant_for, cause }: &BrokenLink) -> Html {
    let (label, way_on) = match meant_for.activity().and_then(AnyScreens::find) {
        // The visitor's own game may have other rules. Naming only the version means classic ones.
        Some(screens) => (tr(screens.way_on), Address::from(meant_for.clone()).versioned(None)),
        None => (tr("Choose a game"), "#/".into()),
    };
    html! {
        <div class="page narrow">
            <section class="card stack">
                { text("p", "lead", &cause.to_string()) }
                <a class="button primary" href={way_on}>{ span(label) }</a>
            </section>
        </div>
    }
}
