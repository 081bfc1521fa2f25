//! The root component: it feeds the model from the browser, and the browser from the model.

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use hunch::link::Page;
use yew::prelude::*;

use crate::{
    browser::{address, entropy, focus, guards, page, store::Store},
    components::{notices::notices, text::span},
    model::{Event, Model, Msg},
    screens,
};

#[component]
pub fn App() -> Html {
    let store = use_memo((), |()| Store::default());
    let model =
        use_reducer(|| Model::default().reduced(event(&store, Msg::Visit(address::hash()))));
    let send = {
        let (store, model) = (store.clone(), model.dispatcher());
        use_callback((), move |msg, ()| model.dispatch(event(&store, msg)))
    };
    use_effect_with(send.clone(), |send| {
        let listeners = (listen(send), guards::install());
        || drop(listeners)
    });
    use_saving(&model, store.clone(), send.clone());
    use_page(&model);

    html! {
        <>
            { notices(&model, &send) }
            { screens::screen(&model, &store, &send) }
            <p class="visually-hidden" role="status" aria-live="polite">{ span(&model.spoken) }</p>
        </>
    }
}

/// Adds what a pure reducer cannot get for itself: entropy, and any other tab's progress.
fn event(store: &Store, msg: Msg) -> Event {
    if matches!(msg, Msg::Erase) {
        store.erase();
    }
    Event { msg, fresh: entropy::fresh_seed(), stored: store.changes() }
}

fn listen(send: &Callback<Msg>) -> [EventListener; 4] {
    let on = |name, msg: fn() -> Msg| {
        let send = send.clone();
        EventListener::new(&window(), name, move |_| send.emit(msg()))
    };
    [
        on("hashchange", || Msg::Visit(address::hash())),
        on("storage", || Msg::CatchUp),
        on("pageshow", || Msg::CatchUp),
        on(page::UPDATE_READY, || Msg::UpdateReady),
    ]
}

/// Saving wraps the update here, once, for every kind of change.
#[hook]
fn use_saving(model: &UseReducerHandle<Model>, store: Rc<Store>, send: Callback<Msg>) {
    let model = model.clone();
    use_effect_with(model.edits, move |&edits| {
        if edits > 0 {
            let trouble = store.write(&model.save).err();
            if trouble != model.write_trouble {
                send.emit(Msg::Wrote(trouble));
            }
        }
    });
}

/// Keeps the parts of the page outside Yew's tree in step, and then places the focus.
#[hook]
fn use_page(model: &UseReducerHandle<Model>) {
    let home = use_memo((), |()| page::element("#home"));
    let focused = use_mut_ref(|| 0);
    let model = model.clone();
    use_effect_with(model.address.clone(), address::show);
    use_effect(move || {
        page::show(&screens::title(&model), model.save.settings.theme);
        page::attach_home(&home, model.page() == Some(&Page::Home));
        if focused.replace(model.focus_turn) != model.focus_turn {
            focus::place(model.focus);
        }
    });
}
