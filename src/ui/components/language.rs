//! The choice of language: the page's on home and in Settings, and a link's in Share.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{
    controls::switch,
    icons::{GLOBE, icon},
    text::span,
};
use crate::{
    i18n::{Tag, tr},
    ui::{
        behaviour::KEEPS_FOCUS,
        browser::{
            form::Form,
            language::{Offered, offered},
        },
    },
};

/// `requested` is the link's language and then the setting's. `on_choose` gets `None` for the browser's.
pub fn language_list(requested: &[Option<Tag>], on_choose: Callback<Option<Tag>>) -> Html {
    let offered = offered();
    let chosen = requested
        .iter()
        .flatten()
        .flat_map(Tag::fallbacks)
        .find(|tag| offered.iter().any(|language| language.tag().eq_ignore_ascii_case(tag)));
    let onchange = on_choose.reform(|event: Event| {
        let tag = selected(&event);
        // Once reset, the list follows the save again, as after an import or an erase.
        Form::of(&event).reset();
        tag
    });
    let automatic = tr("Match this device");
    html! {
        <form class={classes!("language", KEEPS_FOCUS)}>
            <label for="language">{ icon(GLOBE) }{ span(tr("Language")) }</label>
            <select id="language" {onchange}>
                <option key={automatic} selected={chosen.is_none()} value="">{ automatic }</option>
                { options(chosen) }
            </select>
        </form>
    }
}

/// It starts as the language in use, but a teacher may not read the one that a pupil needs.
pub fn link_language(
    included: Option<&Tag>,
    in_use: Option<Tag>,
    on_choose: &Callback<Option<Tag>>,
) -> Html {
    let toggled = in_use.filter(|_| included.is_none());
    let list = |tag: &Tag| {
        let onchange = on_choose.reform(|event| selected(&event));
        html! { <select class={KEEPS_FOCUS} aria-label={tr("Language")} {onchange}>{ options(Some(tag.as_str())) }</select> }
    };
    html! {
        <div>
            { switch(tr("Include the language"), included.is_some(), on_choose.reform(move |_| toggled.clone())) }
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
