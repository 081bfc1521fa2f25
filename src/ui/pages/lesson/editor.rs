//! Making a lesson. Every edit takes effect as it is made.

use hunch::{
    i18n::{facts, joined, phrase, tr},
    input::Choice,
    lesson::{Card, Deck, Edit, Layout, Mode, RECENT, Setup},
    picture::words::seconds,
    random::Seed,
    shell::{link::Place, model::Msg},
};
use yew::prelude::*;

use super::{
    cards::{CardPicture, edit, layout_fields, link_to, read_layout},
    dialogs,
};
use crate::ui::{
    browser::{focus, form::Form},
    components::{
        controls::{button, details, link},
        icons::{self, icon_button},
        live_box::LiveBox,
        text::{element, numeral, span, text},
    },
    scene::Scene,
    sender::Sender,
};

pub fn editor(setup: &Setup, seed: &Seed, layout: Layout, scene: &Scene) -> Html {
    let (send, cards) = (scene.send, setup.deck.cards());
    let numbers = joined(cards.iter().map(|card| numeral(card.count())), " ");
    let restyle = send.on(|event: Event| {
        let form = Form::of(&event);
        form.clear_invalid();
        read_layout(&form)
            .map_or_else(|refused| form.refuse(refused), |layout| edit(Edit::Layout(layout)))
    });
    let tiles =
        cards.iter().enumerate().map(|(place, &card)| tile(card, place, cards.len(), seed, send));
    html! {
        <div class="page lesson-editor keeps-focus">
            <section class="card stack">
                <LiveBox class="next" label={tr("Numbers")} value={numbers} on_input={send.on_typed(|text| edit(Edit::Numbers(text)))} />
                { text("p", "quiet", &phrase!("Such as {example}, or pasted from a spreadsheet.", example = joined([7, 9, 12, 15].map(numeral), " "))) }
                { scene.refusal.in_general() }
                <LiveBox class="" label={tr("Title")} value={setup.deck.title().to_owned()} on_input={send.on_typed(|text| edit(Edit::Title(text)))} />
                { uses(setup, seed, send) }
                <form id="look" onchange={restyle} onsubmit={|event: SubmitEvent| event.prevent_default()}>
                    { details(tr("How the cards look"), false, element("div", "stack", layout_fields(layout, &scene.refusal))) }
                </form>
                <div class="buttons">
                    { button("", tr("Fill at random"), send.on_click(dialogs::filling())) }
                    <button type="reset" form="look" onclick={send.on_click(edit(Edit::Clear))}>{ span(tr("New lesson")) }</button>
                </div>
            </section>
            <div class="stack">
                <ol class="lesson-cards" aria-label={tr("Cards")}>{ for tiles }</ol>
                { recent(&setup.deck, seed, scene) }
            </div>
        </div>
    }
}

/// The three things that a lesson is for.
fn uses(setup: &Setup, seed: &Seed, send: &Sender) -> Html {
    let has_cards = !setup.deck.cards().is_empty();
    let go = |class: &'static str, label, msg: Msg| {
        let send = send.clone();
        let onclick = move |_| {
            // A box that was refused holds what the teacher means, and the lesson does not.
            if !focus::on(".lesson-editor [aria-invalid]") {
                send.emit(edit(Edit::Keep));
                send.emit(msg.clone());
            }
        };
        html! { <button type="button" {class} disabled={!has_cards} {onclick}>{ span(label) }</button> }
    };
    let open = |mode| Msg::Rewind(link_to(setup, mode, seed));
    html! {
        <div class="buttons">
            { go("primary", tr("Present"), open(Mode::Present)) }
            { go("", tr("Quiz"), dialogs::setting_a_quiz()) }
            { go("", tr("Print"), open(Mode::Sheet)) }
        </div>
    }
}

fn tile(card: Card, place: usize, cards: usize, seed: &Seed, send: &Sender) -> Html {
    let number = place + 1;
    // The focus follows the card, so that it can be moved again.
    let swap = |path, label: String, other: Option<usize>, button: usize| {
        let send = send.clone();
        let onclick = Callback::from(move |_| {
            if let Some(other) = other {
                send.emit(edit(Edit::Swap(place, other)));
                focus::on(&format!(
                    ".lesson-cards > :nth-child({}) .tool:nth-child({button})",
                    other + 1
                ));
            }
        });
        icon_button(
            if other.is_some() { "tool repeats" } else { "tool spent" },
            path,
            &label,
            onclick,
        )
    };
    let layout = card.layout;
    let look = facts(
        [layout.arrangement.label().into()].into_iter().chain(layout.flash_ms().map(seconds)),
    );
    html! {
        <li class="card">
            <button type="button" aria-label={phrase!("Change card {number}", number)} aria-describedby={format!("card-{number}")} onclick={send.on_click(dialogs::changing(place))}>
                <CardPicture {card} {place} seed={seed.clone()} />
            </button>
            <p id={format!("card-{number}")}>{ text("b", "", &numeral(card.count())) }{ text("small", "quiet", &look) }</p>
            <div>
                { swap(icons::EARLIER, phrase!("Move card {number} earlier", number), place.checked_sub(1), 1) }
                { icon_button("tool", icons::CLOSE, &phrase!("Remove card {number}", number), send.on_click(edit(Edit::Remove(place)))) }
                { swap(icons::ONWARD, phrase!("Move card {number} later", number), Some(number).filter(|&next| next < cards), 3) }
            </div>
        </li>
    }
}

fn recent(editing: &Deck, seed: &Seed, scene: &Scene) -> Html {
    let recent = scene.settings.get(&RECENT);
    let entry = |deck: &Deck| {
        let numbers = joined(deck.cards().iter().map(|card| numeral(card.count())), " ");
        let setup = Setup { deck: deck.clone(), ..Setup::default() };
        let label =
            facts([deck.title().into(), numbers].into_iter().filter(|part| !part.is_empty()));
        element("li", "", link("button", &label, Place::Linked(link_to(&setup, Mode::Edit, seed))))
    };
    let entries: Vec<_> = recent.decks().filter(|&deck| deck != editing).map(entry).collect();
    html! {
        <section class="card stack">
            { text("h2", "", tr("Your lessons")) }
            if entries.is_empty() {
                { text("p", "quiet", tr("Your last twenty will be listed here.")) }
            }
            { element("ul", "recent", entries.into_iter().collect()) }
            <a class="button plain" href="#/teachers">{ span(tr("Ready-made lessons")) }</a>
        </section>
    }
}
