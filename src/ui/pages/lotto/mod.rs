mod ball_picker;
mod chart;
mod screen;
mod tables;

use hunch::{
    games::lotto::{
        Totals, View,
        activity::{Lotto, Setup},
        words,
    },
    i18n::{msgid, tr},
    shell::{erased::Listing, model::Msg, setting::Settings},
};
use yew::prelude::*;

use crate::ui::{
    components::{
        controls::button,
        statistics::{card, part},
        text::{paragraphs, text},
    },
    scene::{Question, Scene, Screens},
};

impl Screens for Lotto {
    const BEFORE_RESTART: Question = Question {
        title: msgid!("Start again?"),
        warning: msgid!("The totals will go back to nothing."),
        yes: msgid!("Start again"),
    };

    fn screen(view: View, scene: &Scene) -> Html {
        html! { <screen::LottoScreen {view} only={scene.only} refusal={scene.refusal.text.clone()} send={scene.send.clone()} /> }
    }

    fn help(_: &Setup) -> Html {
        html! { <div class="stack">{ paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr)) }{ tables::prizes() }</div> }
    }

    fn options(_: &Setup, scene: &Scene) -> Html {
        let reset = scene.send.on_click(Msg::restart::<Self>(Setup).asking());
        html! {
            <div class="stack">
                { text("p", "", tr("The lotto’s rules are fixed. In the lab you can change the price of a ticket.")) }
                { button("", tr("Reset the totals"), reset) }
            </div>
        }
    }

    fn statistics(totals: &Totals, _: Settings) -> Option<Html> {
        let tickets = (totals.tickets() > 0)
            .then(|| part(tr("All your tickets"), &tables::money(totals), chart::matches(totals)));
        let invitation = tr("No tickets yet. The money is pretend, so have a go.");
        Some(card(Listing::of::<Self>(), tickets.into_iter().collect(), invitation))
    }
}
