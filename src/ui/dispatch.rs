//! The way from a page to the store.

use std::marker::PhantomData;

use yew::prelude::*;

use super::browser::form::Form;
use crate::frame::{FieldError, Msg};

/// Sends one type of action, as one part's messages `M`, so that a page cannot send another game's.
/// The model has handled and stored an action by the time that `send` returns.
pub struct Dispatch<M, Action = M> {
    page: Callback<M, bool>,
    frame: Callback<Msg, bool>,
    action: PhantomData<fn(Action)>,
}

/// For what any page can ask of the frame, such as opening a dialog.
pub type FrameDispatch = Dispatch<Msg>;

impl<M: Clone + 'static, Action: Into<M> + 'static> Dispatch<M, Action> {
    /// Both return whether the message was accepted.
    pub fn new(page: Callback<M, bool>, frame: Callback<Msg, bool>) -> Self {
        Self { page, frame, action: PhantomData }
    }

    /// Returns whether the action was accepted.
    pub fn send(&self, action: Action) -> bool {
        self.page.emit(action.into())
    }

    /// A handler that sends the action that it makes of its event.
    pub fn on<Event>(&self, action: impl Fn(Event) -> Action + 'static) -> Callback<Event> {
        let page = self.page.clone();
        Callback::from(move |event| _ = page.emit(action(event).into()))
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        on_click(&self.page, action.into())
    }

    /// For a box, which needs to know whether its text was accepted.
    pub fn on_text(&self, action: fn(String) -> Action) -> Callback<String, bool> {
        self.page.reform(move |text| action(text).into())
    }

    /// Sends what `read` makes of a submitted form, or else shows why it cannot.
    pub fn on_form(
        &self,
        read: impl Fn(&Form) -> Result<Action, FieldError> + 'static,
    ) -> Callback<SubmitEvent> {
        let this = self.clone();
        Callback::from(move |event| _ = this.submit(&event, &read))
    }

    /// The same, and closes the dialog if that is accepted.
    pub fn on_dialog_form(
        &self,
        read: impl Fn(&Form) -> Result<Action, FieldError> + 'static,
    ) -> Callback<SubmitEvent> {
        let this = self.clone();
        Callback::from(move |event| {
            _ = this.submit(&event, &read) && this.frame.emit(Msg::CloseDialog)
        })
    }

    fn submit(
        &self,
        event: &SubmitEvent,
        read: &dyn Fn(&Form) -> Result<Action, FieldError>,
    ) -> bool {
        let form = Form::submitted(event);
        form.clear_invalid();
        match read(&form) {
            Ok(action) => self.send(action),
            Err(error) => self.frame.emit(form.refuse(error)),
        }
    }

    /// The same connection, for another type of action.
    pub fn of<Other: Into<M> + 'static>(&self) -> Dispatch<M, Other> {
        Dispatch::new(self.page.clone(), self.frame.clone())
    }

    /// The same connection, for any of the part's messages.
    pub fn page(&self) -> Dispatch<M> {
        self.of()
    }

    /// The same connection, for one of the parts that a router has.
    pub fn part<Part: Clone + Into<M> + 'static>(&self) -> Dispatch<Part> {
        Dispatch::new(self.page.reform(Part::into), self.frame.clone())
    }

    /// The same connection, with each message changed on its way.
    pub fn through(&self, change: fn(M) -> M) -> Self {
        Self::new(self.page.reform(change), self.frame.clone())
    }

    pub fn frame(&self) -> FrameDispatch {
        Dispatch::new(self.frame.clone(), self.frame.clone())
    }
}

/// It is not generic over the action, so the wasm holds one copy of this closure for each part.
fn on_click<M: Clone + 'static>(send: &Callback<M, bool>, msg: M) -> Callback<MouseEvent> {
    let send = send.clone();
    Callback::from(move |_| _ = send.emit(msg.clone()))
}

// Deriving this would ask the same of `Action`.
impl<M, Action> Clone for Dispatch<M, Action> {
    fn clone(&self) -> Self {
        Self { page: self.page.clone(), frame: self.frame.clone(), action: PhantomData }
    }
}

/// Two are equal if they lead to the same store.
impl<M, Action> PartialEq for Dispatch<M, Action> {
    fn eq(&self, other: &Self) -> bool {
        self.frame == other.frame
    }
}
