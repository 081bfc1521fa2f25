//! What the editor, its dialogs and the sheet share: a card's picture, its look, and links.

use hunch::{
    i18n::tr,
    lesson::{Arrangement, Card, Edit, Layout, Lesson, Mode, Setup},
    random::Seed,
    shell::{erased::AnySetup, link::Link, model::Msg},
};
use yew::prelude::*;

use crate::ui::{
    browser::form::{FieldError, Form},
    components::{
        controls::{choices, number_box},
        flash::{chosen_flash, flash_choices},
        outlines::thumbnail,
        text::Refusal,
    },
};

pub fn edit(edit: Edit) -> Msg {
    Msg::play::<Lesson>(edit)
}

pub fn link_to(setup: &Setup, mode: Mode, seed: &Seed) -> Link {
    Link { setup: AnySetup::of::<Lesson>(setup.in_mode(mode)), seed: Some(seed.clone()) }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: Card,
    pub place: usize,
    pub seed: Seed,
}

/// A component, so that an edit redraws only the cards that it changes.
#[component]
pub fn CardPicture(Props { card, place, seed }: &Props) -> Html {
    thumbnail(&card.picture(seed, *place))
}

/// The fields that [`read_layout`] reads.
pub fn layout_fields(layout: Layout, refusal: &Refusal) -> Html {
    html! {
        <>
            { choices(tr("Arrangement"), "arrangement", layout.arrangement) }
            <div class="size">{ number_box(tr("In each row or group"), "size", layout.size().unwrap_or(5).into()) }</div>
            { refusal.under(&["size"]) }
            { flash_choices(layout.flash_ms()) }
        </>
    }
}

pub fn read_layout(form: &Form) -> Result<Layout, FieldError> {
    let arrangement: Arrangement = form.choice("arrangement");
    form.read("size", |size| {
        // Otherwise its box is out of sight, and nothing in it may be refused.
        let size = if arrangement.has_size() { Layout::SIZE.read(size)? } else { 1 };
        Layout::new(arrangement, size, chosen_flash(form))
    })
}
