use hunch::shell::model::Msg;
use yew::prelude::*;

use crate::ui::browser::form::{FieldError, Form};

/// The way to the model, which handles and stores a message before the call returns.
#[derive(Clone, PartialEq)]
pub struct Sender(Callback<Msg, bool>);

impl Sender {
    /// `handle` says whether the message was taken, rather than refused.
    pub fn new(handle: impl Fn(Msg) -> bool + 'static) -> Self {
        Self(handle.into())
    }

    pub fn emit(&self, msg: Msg) {
        self.0.emit(msg);
    }

    /// A handler that sends the message that it makes of its event.
    pub fn on<E>(&self, msg: impl Fn(E) -> Msg + 'static) -> Callback<E> {
        let sender = self.clone();
        Callback::from(move |event| sender.emit(msg(event)))
    }

    pub fn on_click(&self, msg: Msg) -> Callback<MouseEvent> {
        self.on(move |_| msg.clone())
    }

    /// Sends what `read` makes of a dialog's form, and closes the dialog if that is taken.
    pub fn on_dialog_submit(
        &self,
        read: impl Fn(&Form) -> Result<Msg, FieldError> + 'static,
    ) -> Callback<SubmitEvent> {
        let sender = self.clone();
        Callback::from(move |event: SubmitEvent| {
            let form = Form::submitted(&event);
            form.clear_invalid();
            if sender.0.emit(read(&form).unwrap_or_else(|refused| form.refuse(refused))) {
                sender.emit(Msg::Close);
            }
        })
    }

    /// For a box that empties only if what was typed in it is taken.
    pub fn on_typed(&self, msg: impl Fn(String) -> Msg + 'static) -> Callback<String, bool> {
        self.0.reform(msg)
    }
}
