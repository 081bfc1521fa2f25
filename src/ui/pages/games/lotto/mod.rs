mod chart;
mod drawing;
pub mod duel;
mod ladder;
mod page;
mod tables;
mod ticket_input;

pub use page::LottoPage;

use super::shared::statistics::{card, section};
use crate::{
    games::{
        GameKind,
        lotto::{Totals, words},
    },
    ui::pages::games::prelude::*,
};

pub fn help() -> Html {
    html! { <div class="stack">{ paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr)) }{ tables::prizes() }</div> }
}

pub fn statistics(totals: &Totals) -> Html {
    let tickets = (totals.tickets() > 0)
        .then(|| section(tr("All your tickets"), &tables::money(totals), chart::matches(totals)));
    let invitation = tr("No tickets yet. The money is pretend, so have a go.");
    card(GameKind::Lotto, tickets.into_iter().collect(), invitation)
}
