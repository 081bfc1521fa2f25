//! The one store: a [`Model`] in a Yew reducer.

use std::rc::Rc;

use derive_more::Deref;
use yew::prelude::*;

use super::{
    browser::{
        files, history, language, seeds::moment, speaker, storage::LocalStorage, type_ahead,
    },
    dispatch::Dispatch,
};
use crate::frame::{Handover, Input, Model, Msg, Router, settings::Settings};

#[derive(Clone, Deref)]
pub struct AppState<R: Router>(Model<R>);

impl<R: Router> AppState<R> {
    fn at_start(handover: Option<&Handover>) -> Self {
        let mut model = Model::new(Rc::new(LocalStorage), handover.cloned().unwrap_or_default());
        let language = language::install();
        model.update(Input::Frame(history::arrival()), moment());
        match language {
            // The other build has said whatever there was to say about it.
            Some(in_use) if handover.is_some() => model.frame.language = Some(in_use.language),
            Some(in_use) => model.update(Input::Frame(Msg::LanguageLoaded(in_use)), moment()),
            None => {}
        }
        let state = Self(model);
        state.show_address();
        state
    }

    fn show_address(&self) {
        history::show(&self.frame.address_bar, self.open_dialogs() > 0);
    }
}

impl<R: Router> Reducible for AppState<R> {
    type Action = Input<R::Msg>;

    fn reduce(self: Rc<Self>, input: Self::Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.0.update(input, moment());
        next.into()
    }
}

/// For the root component.
#[hook]
pub fn use_store<R>(
    handover: Option<&Handover>,
    on_leave: &Callback<Handover>,
) -> (UseReducerHandle<AppState<R>>, Dispatch<R::Msg>)
where
    R: Router + 'static,
{
    let state = use_reducer(|| AppState::<R>::at_start(handover));
    let dispatch = use_memo((), |()| {
        let state = state.clone();
        let send = Callback::from(move |input| send(&state.clone(), input));
        Dispatch::new(send.reform(Input::Page), send.reform(Input::Frame))
    });
    use_effect_with(state.is_leaving(), {
        let (state, on_leave) = (state.clone(), on_leave.clone());
        move |&is_leaving| {
            if is_leaving {
                on_leave.emit(state.frame.handover());
            }
        }
    });
    (state, Dispatch::clone(&dispatch))
}

/// Returns whether the message was accepted.
///
/// This reads the state straight after `dispatch`. Yew's docs say that a handle does not change until
/// the next render, but it does, and Yew tests that (yewstack/yew 3988). A handle also keeps every
/// state that it has shown in memory, so each message needs a new one.
fn send<R: Router>(state: &UseReducerHandle<AppState<R>>, input: Input<R::Msg>) -> bool {
    if state.is_leaving() {
        return false;
    }
    let focus = state.frame.focus;
    state.dispatch(input);
    // These cannot wait for a render, since the next key or Back may come before it.
    state.show_address();
    let frame = &state.frame;
    if frame.focus != focus {
        type_ahead::hold();
    }
    if let Some(sound) = &frame.sound {
        speaker::play(sound);
    }
    if let Some((name, text)) = &frame.download {
        files::download(name, "application/json", text);
    }
    frame.note().is_empty()
}

/// The root provides them as a context.
#[hook]
pub fn use_settings() -> Rc<Settings> {
    use_context().unwrap_or_default()
}
