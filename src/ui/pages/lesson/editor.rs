//! Making a lesson. Every edit takes effect as it is made.

use hunch::{
    i18n::{facts, joined},
    lesson::{Card, Edit, Layout, Mode, RecentLessons, Setup},
    picture::words::seconds,
    random::Seed,
};

use super::{
    cards::{CardPicture, layout_fields, link_to, numbers, read_layout},
    recent::OtherLessons,
};
use crate::ui::{browser::focus, components::live_box::LiveBox, prelude::*};

/// `lessons` is the whole list, with this one in it.
pub fn editor(
    setup: &Setup,
    seed: &Seed,
    layout: Layout,
    lessons: &RecentLessons,
    error: &FormError,
    dispatch: &Dispatch<Edit>,
) -> Html {
    let cards = setup.deck.cards();
    let others: Vec<_> = lessons.decks().filter(|&deck| *deck != setup.deck).cloned().collect();
    let restyle = dispatch.app().on(|event: Event| {
        let form = Form::of(&event);
        form.clear_invalid();
        read_layout(&form)
            .map_or_else(|refused| form.refuse(refused), |layout| Edit::Layout(layout).into())
    });
    let tiles = cards
        .iter()
        .enumerate()
        .map(|(place, &card)| tile(card, place, cards.len(), seed, dispatch));
    html! {
        <div class="page lesson-editor keeps-focus">
            <section class="card stack">
                <LiveBox class="next" label={tr("Numbers")} value={numbers(&setup.deck)} on_input={dispatch.on_text(Edit::Numbers)} />
                { text("p", "quiet", &phrase!("Such as {example}, or pasted from a spreadsheet.", example = joined([7, 9, 12, 15].map(numeral), " "))) }
                { error.in_general() }
                <LiveBox class="" label={tr("Title")} value={setup.deck.title().to_owned()} on_input={dispatch.on_text(Edit::Title)} />
                { uses(setup, seed, dispatch) }
                <form id="look" onchange={restyle} onsubmit={|event: SubmitEvent| event.prevent_default()}>
                    { details(tr("How the cards look"), false, element("div", "stack", layout_fields(layout, error))) }
                </form>
                <div class="buttons">
                    { button("", tr("Fill at random"), dispatch.app().on_click(Msg::OpenDialog(Dialog::FillCards))) }
                    <button type="reset" form="look" onclick={dispatch.on_click(Edit::Clear)}>{ span(tr("New lesson")) }</button>
                </div>
            </section>
            <div class="stack">
                <ol class="lesson-cards" aria-label={tr("Cards")}>{ for tiles }</ol>
                <OtherLessons decks={others} seed={seed.clone()} />
            </div>
        </div>
    }
}

/// The buttons that present it, set it as a quiz and print it.
fn uses(setup: &Setup, seed: &Seed, dispatch: &Dispatch<Edit>) -> Html {
    let has_cards = !setup.deck.cards().is_empty();
    let go = |class: &'static str, label, msg: Msg| {
        let dispatch = dispatch.clone();
        let onclick = move |_| {
            // While a box is invalid the lesson differs from what was typed, so go to that box instead.
            if !focus::on(".lesson-editor [aria-invalid]") {
                dispatch.send(Edit::Keep);
                dispatch.app().send(msg.clone());
            }
        };
        html! { <button type="button" {class} disabled={!has_cards} {onclick}>{ span(label) }</button> }
    };
    let open = |mode| Msg::StartLink(link_to(setup, mode, seed));
    html! {
        <div class="buttons">
            { go("primary", tr("Present"), open(Mode::Present)) }
            { go("", tr("Quiz"), Msg::OpenDialog(Dialog::QuizOptions)) }
            { go("", tr("Print"), open(Mode::Sheet)) }
        </div>
    }
}

fn tile(card: Card, place: usize, cards: usize, seed: &Seed, dispatch: &Dispatch<Edit>) -> Html {
    let number = place + 1;
    // The focus follows the card, so that it can be moved again.
    let swap = |path, label: String, other: Option<usize>, button: usize| {
        let dispatch = dispatch.clone();
        let onclick = Callback::from(move |_| {
            if let Some(other) = other {
                dispatch.send(Edit::Swap(place, other));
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
            <button type="button" aria-label={phrase!("Change card {number}", number)} aria-describedby={format!("card-{number}")} onclick={dispatch.app().on_click(Msg::OpenDialog(Dialog::EditCard(place)))}>
                <CardPicture {card} {place} seed={seed.clone()} />
            </button>
            <p id={format!("card-{number}")}>{ text("b", "", &numeral(card.count())) }{ text("small", "quiet", &look) }</p>
            <div>
                { swap(icons::EARLIER, phrase!("Move card {number} earlier", number), place.checked_sub(1), 1) }
                { icon_button("tool", icons::CLOSE, &phrase!("Remove card {number}", number), dispatch.on_click(Edit::Remove(place))) }
                { swap(icons::ONWARD, phrase!("Move card {number} later", number), Some(number).filter(|&next| next < cards), 3) }
            </div>
        </li>
    }
}
