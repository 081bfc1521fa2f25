//! The root component.

use std::rc::Rc;

use super::{
    browser::page,
    components::text::PageLanguage,
    effects::{
        use_browser_events, use_document, use_focus, use_persistence, use_presses, use_timers,
    },
    layout,
    prelude::*,
    routers::Draw,
    store::use_store,
};
use crate::frame::{Handover, Shown, settings::Settings};

#[derive(Properties)]
pub struct Props {
    /// From the other build, if that ran before.
    pub handover: Option<Rc<Handover>>,
    pub on_leave: Callback<Handover>,
}

/// Nothing ever gives the root new properties.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
pub fn App<R: Draw>(Props { handover, on_leave }: &Props) -> Html {
    let (model, dispatch) = use_store::<R>(handover.as_deref(), on_leave);
    let (frame, to_frame) = (&model.frame, &dispatch.frame());
    let screen = match &model.shown {
        Shown::Page(page) => Some(page.draw(frame, &dispatch)),
        Shown::Broken(link) => Some(layout::broken_link(link)),
        Shown::OtherBuild => None,
    };
    use_browser_events(&model, to_frame);
    use_timers(frame, model.unchecked_records(), to_frame);
    use_document(frame, screen.as_ref());
    use_focus(frame, screen.as_ref().is_some_and(|screen| screen.restores_scroll));
    use_presses(frame);
    use_persistence(frame);

    html! {
        <ContextProvider<PageLanguage> context={frame.language.clone()}>
            <ContextProvider<Rc<Settings>> context={frame.settings.clone()}>
                { layout::notices(frame, to_frame) }
                { screen.map(|screen| screen.html(frame, model.confirmation(), to_frame)) }
                // It is outside this tree, so that it is there already when the other build speaks.
                { create_portal(span(&frame.announcement), page::element("#live")) }
            </ContextProvider<Rc<Settings>>>
        </ContextProvider<PageLanguage>>
    }
}
