//! The way from a page to the store.

use std::marker::PhantomData;

use crate::app::{Draft, FieldError, Msg};
use yew::prelude::*;

use super::browser::form::Form;

/// Sends one type of action, so that a page cannot send another game's. The model has handled and
/// stored an action by the time that `send` returns.
pub struct Dispatch<Action = Msg> {
    send: Callback<Msg, bool>,
    action: PhantomData<fn(Action)>,
}

impl<Action: Into<Msg> + 'static> Dispatch<Action> {
    /// `send` returns whether the message was accepted.
    pub fn new(send: Callback<Msg, bool>) -> Self {
        Self { send, action: PhantomData }
    }

    /// Returns whether the action was accepted.
    pub fn send(&self, action: Action) -> bool {
        self.send.emit(action.into())
    }

    /// A handler that sends the action that it makes of its event.
    pub fn on<Event>(&self, action: impl Fn(Event) -> Action + 'static) -> Callback<Event> {
        let send = self.send.clone();
        Callback::from(move |event| _ = send.emit(action(event).into()))
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        on_click(&self.send, action.into())
    }

    /// The same, but it asks first if the action would discard something.
    pub fn on_click_asking(&self, action: Action) -> Callback<MouseEvent> {
        on_click(&self.send, action.into().ask_first())
    }

    /// For a box, which needs to know whether its text was accepted.
    pub fn on_text(&self, action: fn(String) -> Action) -> Callback<String, bool> {
        self.send.reform(move |text| action(text).into())
    }

    /// Sends what `read` makes of a dialog's form, and closes the dialog if that is accepted.
    pub fn on_dialog_submit(
        &self,
        read: impl Fn(&Form) -> Result<Action, FieldError> + 'static,
    ) -> Callback<SubmitEvent> {
        let send = self.send.clone();
        Callback::from(move |event: SubmitEvent| {
            let form = Form::submitted(&event);
            form.clear_invalid();
            if send.emit(read(&form).map_or_else(|error| form.refuse(error), Into::into)) {
                send.emit(Msg::CloseDialog);
            }
        })
    }

    /// For the `input` event of a dialog's settings. The model holds them as a draft, and stores
    /// them when anything else happens, so no way of closing the dialog drops them.
    pub fn on_draft(&self, read: impl Fn(&Form) -> Draft + 'static) -> Callback<InputEvent> {
        self.app().on(move |input: InputEvent| {
            let form = Form::of(&input);
            form.clear_invalid();
            Msg::Draft(read(&form).inspect_err(|error| form.mark_invalid(error.0)))
        })
    }

    /// The same connection, for another type of action.
    pub fn of<Other: Into<Msg> + 'static>(&self) -> Dispatch<Other> {
        Dispatch::new(self.send.clone())
    }

    /// The same connection, for what is not a move, such as opening a dialog.
    pub fn app(&self) -> Dispatch {
        self.of()
    }
}

/// It is not generic, so the wasm holds one copy of this closure.
fn on_click(send: &Callback<Msg, bool>, msg: Msg) -> Callback<MouseEvent> {
    let send = send.clone();
    Callback::from(move |_| _ = send.emit(msg.clone()))
}

// Deriving these would ask the same of `Action`.
impl<Action> Clone for Dispatch<Action> {
    fn clone(&self) -> Self {
        Self { send: self.send.clone(), action: PhantomData }
    }
}

impl<Action> PartialEq for Dispatch<Action> {
    fn eq(&self, other: &Self) -> bool {
        self.send == other.send
    }
}
