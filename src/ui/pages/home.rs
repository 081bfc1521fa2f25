//! The little of home that is not plain HTML in `index.html`.

use crate::{
    games::GameKind,
    i18n::Tag,
    site::{Home, Route},
    ui::{
        browser::{dom, page},
        components::language::language_list,
        prelude::*,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub home: Home,
    pub languages: [Option<Tag>; 2],
    pub dispatch: FrameDispatch,
}

/// It lies over a corner of the rest, so that nothing moves for it.
#[component]
pub fn HomePage(Props { home, languages, dispatch }: &Props) -> Html {
    use_language();
    use_effect_with(home.under_way.clone(), |under_way| {
        for kind in GameKind::all() {
            if let Some(label) = dom::first(&format!("[data-under-way={}]", kind.word())) {
                _ = label.toggle_attribute_with_force("hidden", !under_way.contains(&kind));
            }
        }
    });
    let corner = html! {
        <>
            if home.has_linked_work {
                // Translators: go back to a game that was left unfinished.
                { link("button carry-on", tr("Carry on"), Route::Saved.address()) }
            }
            { language_list(languages, dispatch.on(FrameMsg::ChooseLanguage)) }
        </>
    };
    create_portal(corner, page::element("#corner"))
}
