//! The choice of language, on home and in Settings.

use hunch::{
    language::{Tag, tr},
    shell::model::{Model, Msg},
};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    browser::{
        form::Form,
        language::{Offered, offered},
    },
    components::{
        icons::{GLOBE, icon},
        text::{span, text},
    },
    sender::Sender,
};

pub fn card(model: &Model, send: &Sender) -> Html {
    let caveat =
        tr("The translations are model-made, and have not been checked by native speakers.");
    html! { <section class="card stack">{ list(model, send) }{ text("p", "quiet", caveat) }</section> }
}

pub fn list(model: &Model, send: &Sender) -> Html {
    let offered = offered();
    let wishes = model.wished_languages();
    let chosen = wishes.iter().flatten().flat_map(Tag::fallbacks).find_map(|wish| {
        offered.iter().map(Offered::tag).find(|tag| tag.eq_ignore_ascii_case(wish))
    });
    let option = |language: &Offered| {
        let is_chosen = chosen == Some(language.tag());
        html! { <option selected={is_chosen} value={language.tag()} lang={language.tag()} translate="no">{ language.name() }</option> }
    };
    let onchange = send.on(|event: Event| {
        let tag = event.target_unchecked_into::<HtmlSelectElement>().value();
        // Once reset, the list follows the save again, as after an import or an erase.
        Form::of(&event).reset();
        Msg::ChooseLanguage(Tag::new(&tag))
    });
    let automatic = tr("Match this device");
    let mut options = offered.iter().map(option);
    html! {
        <form class="language keeps-focus">
            <label for="language">{ icon(GLOBE) }{ span(tr("Language")) }</label>
            <select id="language" {onchange}>
                <option key={automatic} selected={chosen.is_none()} value="">{ automatic }</option>
                { options.next() }
                <optgroup label={tr("Model-made, not checked by native speakers")}>{ for options }</optgroup>
            </select>
        </form>
    }
}
