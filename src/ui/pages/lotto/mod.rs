mod chart;
mod page;
mod tables;

use hunch::{
    activities::ActivityKind,
    games::lotto::{Setup, Totals, words},
};

use super::shared::statistics::{card, section};
use crate::ui::prelude::*;
pub use page::LottoPage;

pub fn help() -> Html {
    html! { <div class="stack">{ paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr)) }{ tables::prizes() }</div> }
}

pub fn options(dispatch: &Dispatch) -> Html {
    html! {
        <div class="stack">
            { text("p", "", tr("The lotto’s rules are fixed. In the lab you can change the price of a ticket.")) }
            { button("", tr("Reset the totals"), dispatch.on_click_asking(Msg::Restart(Setup.into()))) }
        </div>
    }
}

pub fn statistics(totals: &Totals) -> Html {
    let tickets = (totals.tickets() > 0)
        .then(|| section(tr("All your tickets"), &tables::money(totals), chart::matches(totals)));
    let invitation = tr("No tickets yet. The money is pretend, so have a go.");
    card(ActivityKind::Lotto, tickets.into_iter().collect(), invitation)
}
