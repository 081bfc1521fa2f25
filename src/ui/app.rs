//! The root component.

use super::{
    components::text::PageLanguage,
    effects::{use_browser_events, use_document, use_focus, use_timers},
    layout,
    prelude::*,
    store::{SavedData, use_store},
};

#[component]
pub fn App() -> Html {
    let (model, dispatch) = use_store();
    use_browser_events(&model, &dispatch);
    use_timers(&model, &dispatch);
    use_document(&model, layout::title(&model));
    use_focus(&model);

    let saved =
        SavedData { settings: model.store.settings.clone(), lessons: model.store.lessons.clone() };
    html! {
        <ContextProvider<PageLanguage> context={model.language.clone()}>
            <ContextProvider<SavedData> context={saved}>
                { layout::home_corner(&model, &dispatch) }
                { layout::notices(&model, &dispatch) }
                { layout::screen(&model, &dispatch) }
                <p class="visually-hidden" role="status" aria-live="polite">{ span(&model.announcement) }</p>
            </ContextProvider<SavedData>>
        </ContextProvider<PageLanguage>>
    }
}
