use crate::app::{Address, BrokenLink};

use crate::ui::prelude::*;

/// Names the fault, and offers the activity that was meant, under `label`, or else home.
pub fn page(BrokenLink { intended, cause }: &BrokenLink, label: Option<&str>) -> Html {
    let (label, href) = match label {
        // The visitor's own game may have other rules. Naming only the version means classic ones.
        Some(label) => (label, Address::from(intended.clone()).versioned(None)),
        None => (tr("Choose a game"), "#/".into()),
    };
    html! {
        <div class="page narrow">
            <section class="card stack">
                { text("p", "lead", &cause.to_string()) }
                <a class="button primary" {href}>{ span(label) }</a>
            </section>
        </div>
    }
}
