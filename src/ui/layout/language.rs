//! The choice of language: the page's on home and in Settings, and a link's in Share.

use hunch::{
    i18n::{Tag, tr},
    shell::model::{Model, Msg, OfferChange},
};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::ui::{
    browser::{
        form::Form,
        language::{Offered, offered},
    },
    components::{
        controls::switch,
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
    let (offered, wishes) = (offered(), model.wished_languages());
    let chosen = wishes
        .iter()
        .flatten()
        .flat_map(Tag::fallbacks)
        .find(|wish| offered.iter().any(|language| language.tag().eq_ignore_ascii_case(wish)));
    let onchange = send.on(|event: Event| {
        let tag = selected(&event);
        // Once reset, the list follows the save again, as after an import or an erase.
        Form::of(&event).reset();
        Msg::ChooseLanguage(tag)
    });
    let automatic = tr("Match this device");
    html! {
        <form class="language keeps-focus">
            <label for="language">{ icon(GLOBE) }{ span(tr("Language")) }</label>
            <select id="language" {onchange}>
                <option key={automatic} selected={chosen.is_none()} value="">{ automatic }</option>
                { options(chosen) }
            </select>
        </form>
    }
}

/// It starts as the language in use, but a teacher may not read the one that a pupil needs.
pub fn of_link(included: Option<&Tag>, in_use: Option<Tag>, send: &Sender) -> Html {
    let include = |tag| Msg::ChangeOffer(OfferChange::Language(tag));
    let toggled = in_use.filter(|_| included.is_none());
    let list = |tag: &Tag| {
        let onchange = send.on(move |event| include(selected(&event)));
        html! { <select class="keeps-focus" aria-label={tr("Language")} {onchange}>{ options(Some(tag.as_str())) }</select> }
    };
    html! {
        <div>
            { switch(tr("Include the language"), included.is_some(), send.on(move |_| include(toggled.clone()))) }
            if let Some(tag) = included {
                { list(tag) }
            }
        </div>
    }
}

fn options(chosen: Option<&str>) -> Html {
    let option = |language: Offered| {
        let is_chosen = chosen.is_some_and(|tag| tag.eq_ignore_ascii_case(&language.tag()));
        html! { <option selected={is_chosen} value={language.tag()} lang={language.tag()} translate="no">{ language.name() }</option> }
    };
    let mut options = offered().into_iter().map(option);
    html! {
        <>
            { options.next() }
            <optgroup label={tr("Model-made, not checked by native speakers")}>{ for options }</optgroup>
        </>
    }
}

fn selected(change: &Event) -> Option<Tag> {
    Tag::new(&change.target_unchecked_into::<HtmlSelectElement>().value())
}
