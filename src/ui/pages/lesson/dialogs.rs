//! The editor's dialogs: a card, a random fill, and setting a quiz.

use hunch::{
    i18n::tr,
    input::Choice,
    lesson::{Card, Edit, Mode, Setup},
    picture::{MAX_COUNT, MIN_COUNT},
    random::Seed,
    shell::{
        link::Place,
        model::{Dialog, Msg, OfferChange},
    },
};
use yew::prelude::*;

use super::cards::{edit, layout_fields, link_to, read_layout};
use crate::ui::{
    browser::{
        entropy::fresh_seed,
        form::{FieldError, Form},
    },
    components::{
        controls::{button, link, number_box, submit, switch},
        text::text,
    },
    scene::{Scene, Titled},
    sender::Sender,
};

/// The other dialogs are numbered by their card's place.
const FILL: u32 = u32::MAX;
const QUIZ: u32 = u32::MAX - 1;

pub fn changing(place: usize) -> Msg {
    Msg::Open(Dialog::Own(place as u32))
}

pub fn filling() -> Msg {
    Msg::Open(Dialog::Own(FILL))
}

pub fn setting_a_quiz() -> Msg {
    Msg::Open(Dialog::Own(QUIZ))
}

pub fn dialog(number: u32, setup: &Setup, seed: &Seed, scene: &Scene) -> Option<Titled> {
    let place = number as usize;
    Some(match number {
        FILL => (tr("Fill at random"), fill(scene)),
        QUIZ => (tr("Quiz"), quiz(setup, seed, scene.send)),
        _ => (tr("Change a card"), change(*setup.deck.cards().get(place)?, place, scene)),
    })
}

fn change(card: Card, place: usize, scene: &Scene) -> Html {
    let onsubmit = scene.send.on_dialog_submit(move |form: &Form| -> Result<_, FieldError> {
        let layout = read_layout(form)?;
        Ok(edit(Edit::Change(
            place,
            form.read("count", |count| Card::typed(place, count, layout))?,
        )))
    });
    html! {
        <form class="stack" {onsubmit}>
            { number_box(tr("Count"), "count", card.count().into()) }
            { scene.refusal.under(&["count"]) }
            { layout_fields(card.layout, &scene.refusal) }
            { submit("primary", tr("Save")) }
        </form>
    }
}

fn fill(scene: &Scene) -> Html {
    let onsubmit = scene.send.on_dialog_submit(|form| {
        let (least, most) = (form.number("least", &MIN_COUNT)?, form.number("most", &MAX_COUNT)?);
        Ok(edit(Edit::Fill {
            cards: form.number("cards", &Edit::CARDS)?,
            least,
            most,
            seed: fresh_seed(),
        }))
    });
    html! {
        <form class="stack" {onsubmit}>
            <div class="fields">
                { number_box(tr("Minimum"), "least", 5) }
                { number_box(tr("Maximum"), "most", 20) }
                { number_box(tr("Cards"), "cards", 8) }
            </div>
            { scene.refusal.under(&["least", "most", "cards"]) }
            { scene.refusal.in_general() }
            { submit("primary", tr("Fill")) }
        </form>
    }
}

fn quiz(setup: &Setup, seed: &Seed, send: &Sender) -> Html {
    let toggle = |label, is_on: bool, change: fn(bool) -> Edit| {
        switch(label, is_on, send.on(move |_| edit(change(!is_on))))
    };
    let share = {
        let send = send.clone();
        let way = Mode::ALL.iter().position(|entry| entry.0 == Mode::Quiz).unwrap_or(0);
        Callback::from(move |_| {
            send.emit(Msg::Open(Dialog::Share));
            send.emit(Msg::ChangeOffer(OfferChange::Way(way)));
        })
    };
    html! {
        <div class="stack keeps-focus">
            <div>
                { toggle(tr("Close enough"), setup.close_enough, Edit::CloseEnough) }
                { text("p", "quiet", tr("An answer counts if it is within a tenth, or 1 away.")) }
                { toggle(tr("Show each answer at once"), setup.feedback, Edit::Feedback) }
            </div>
            { text("p", "", tr("Each pupil’s result stays on their device. Everyone on this quiz gets the same code and colour, so you can check them at a glance.")) }
            <div class="buttons">
                { link("button", tr("Try it here"), Place::Linked(link_to(setup, Mode::Quiz, seed))) }
                { button("primary", tr("Share the quiz"), share) }
            </div>
        </div>
    }
}
