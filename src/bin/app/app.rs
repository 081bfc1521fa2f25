//! The root component: it feeds the model from the browser, and the browser from the model.

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::{
    browser::{
        address, entropy, guards,
        page::{self, Surroundings},
        store::Store,
    },
    components::{notices::notices, text::span},
    model::{Event, Model, Msg},
    screens,
};

#[component]
pub fn App() -> Html {
    let store = use_memo((), |()| Store::default());
    let model =
        use_reducer(|| Model::default().reduced(event(&store, Msg::Visit(address::hash()))));
    let browser = use_memo((), |()| Browser::connect(store.clone(), model.dispatcher()));
    let send = &browser.send;

    // Saving wraps the update here, once, for every kind of change.
    use_effect({
        let (model, store, browser) = (model.clone(), store.clone(), browser.clone());
        move || {
            let trouble = store.keep(&model.save, model.edits).map(Result::err);
            browser.surroundings.follow(&model, &screens::title(&model));
            if let Some(trouble) = trouble.filter(|trouble| *trouble != model.write_trouble) {
                browser.send.emit(Msg::Wrote(trouble));
            }
        }
    });

    html! {
        <>
            { notices(&model, send) }
            { screens::screen(&model, &store, send) }
            <p class="visually-hidden" role="status" aria-live="polite">{ span(&model.spoken) }</p>
        </>
    }
}

/// The app's ties to the page around it, which last as long as it does.
struct Browser {
    send: Callback<Msg>,
    surroundings: Surroundings,
    _listeners: [EventListener; 4],
    _guards: [EventListener; 4],
}

impl Browser {
    fn connect(store: Rc<Store>, model: UseReducerDispatcher<Model>) -> Self {
        let send = Callback::from(move |msg| model.dispatch(event(&store, msg)));
        let on = |name, msg: fn() -> Msg| {
            let send = send.clone();
            EventListener::new(&window(), name, move |_| send.emit(msg()))
        };
        Self {
            _listeners: [
                on("hashchange", || Msg::Visit(address::hash())),
                on("storage", || Msg::CatchUp),
                on("pageshow", || Msg::CatchUp),
                on(page::UPDATE_READY, || Msg::UpdateReady),
            ],
            _guards: guards::install(),
            surroundings: Surroundings::default(),
            send,
        }
    }
}

/// Adds what a pure reducer cannot get for itself: entropy, and any other tab's progress.
fn event(store: &Store, msg: Msg) -> Event {
    if matches!(msg, Msg::Erase) {
        store.erase();
    }
    Event { msg, fresh: entropy::fresh_seed(), stored: store.changes() }
}
