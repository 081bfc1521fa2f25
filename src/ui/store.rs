//! The one store: the library's [`Model`] in a Yew reducer, and the hooks that read it.

use std::rc::Rc;

use crate::{
    app::{Model, Msg},
    settings::Settings,
};
use derive_more::Deref;
use yew::prelude::*;

use super::{
    browser::{
        files, history, language, seeds::fresh_seed, speaker, storage::LocalStorage, type_ahead,
    },
    dispatch::Dispatch,
};

#[derive(Clone, Deref)]
pub struct AppState(Model);

impl AppState {
    fn at_start() -> Self {
        let (mut model, language) = (Model::new(Rc::new(LocalStorage)), language::install());
        model.update(Msg::Navigate(history::hash()), &fresh_seed());
        if let Some(language) = language {
            model.update(Msg::LanguageLoaded(language), &fresh_seed());
        }
        history::show(&model.address_bar, false);
        Self(model)
    }
}

/// Yew runs a reducer within `dispatch`, so a move is stored at once, even if its render is put off.
impl Reducible for AppState {
    type Action = Msg;

    fn reduce(self: Rc<Self>, msg: Msg) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.0.update(msg, &fresh_seed());
        next.into()
    }
}

/// For the root component.
#[hook]
pub fn use_store() -> (UseReducerHandle<AppState>, Dispatch) {
    let state = use_reducer(AppState::at_start);
    let send = use_callback((), {
        let state = state.clone();
        move |msg, ()| {
            // A handle derefs to the latest state, so `state` changes at `dispatch`. It also keeps
            // the earlier ones in memory, so each message uses a new handle.
            let state = state.clone();
            let focus = state.focus;
            state.dispatch(msg);
            // These cannot wait for a render, since the next key or Back may come before it.
            history::show(&state.address_bar, state.open_dialogs() > 0);
            if state.focus != focus {
                type_ahead::hold();
            }
            if let Some(sound) = &state.sound {
                speaker::play(sound);
            }
            if let Some(text) = &state.export {
                files::download("hunch-save.json", "application/json", text);
            }
            state.note().is_empty()
        }
    });
    (state, Dispatch::new(send))
}

/// The root provides them as a context.
#[hook]
pub fn use_settings() -> Rc<Settings> {
    use_context().unwrap_or_default()
}
