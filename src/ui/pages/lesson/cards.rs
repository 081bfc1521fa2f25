//! What the editor, its dialogs and the sheet share: a card's picture, its look, and its numbers.

use super::prelude::*;
use crate::{
    i18n::is_isolate,
    lesson::{Arrangement, Card, Layout},
    random::Seed,
    ui::components::{
        controls::optional_choices,
        flash::{chosen_flash, shared_flash_choices},
        outlines::thumbnail,
    },
};

/// Numbers for a box, where marks of direction would be in the way of the caret.
pub fn editable(numbers: &str) -> String {
    numbers.replace(is_isolate, "")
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

/// The fields that [`read_layout`] reads. Where cards differ, nothing is chosen.
pub fn layout_fields(
    arrangement: Option<Arrangement>,
    size: Option<u8>,
    flash: Option<Option<u16>>,
    error: &FormError,
) -> Html {
    html! {
        <>
            { optional_choices(tr("Arrangement"), "arrangement", arrangement) }
            <div class="size">{ number_box(tr("In each row or group"), "size", size.unwrap_or(5).into()) }</div>
            { error.under(&["size"]) }
            { shared_flash_choices(flash) }
        </>
    }
}

pub fn read_layout(form: &Form) -> Result<Layout, FieldError> {
    let arrangement: Arrangement = form.choice("arrangement");
    form.read("size", |size| {
        // The size box is hidden for other arrangements, so its text must not cause an error.
        let size = if arrangement.has_size() { Layout::SIZE.read(size)? } else { 1 };
        Layout::new(arrangement, size, chosen_flash(form))
    })
}
