//! The root component.

use std::rc::Rc;

use crate::settings::Settings;

use super::{
    components::text::PageLanguage,
    effects::{
        use_browser_events, use_document, use_focus, use_persistence, use_presses, use_timers,
    },
    layout,
    prelude::*,
    store::use_store,
};

#[component]
pub fn App() -> Html {
    let (model, dispatch) = use_store();
    use_browser_events(&model, &dispatch);
    use_timers(&model, &dispatch);
    use_document(&model, layout::title(&model));
    use_focus(&model);
    use_presses(&model);
    use_persistence(&model);

    html! {
        <ContextProvider<PageLanguage> context={model.language.clone()}>
            <ContextProvider<Rc<Settings>> context={model.save.settings.clone()}>
                { layout::home_corner(&model, &dispatch) }
                { layout::notices(&model, &dispatch) }
                { layout::screen(&model, &dispatch) }
                <p class="visually-hidden" role="status" aria-live="polite">{ span(&model.announcement) }</p>
            </ContextProvider<Rc<Settings>>>
        </ContextProvider<PageLanguage>>
    }
}
