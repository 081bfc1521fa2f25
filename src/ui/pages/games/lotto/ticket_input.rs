//! The two ways into one ticket: the picker and the box.

use crate::{
    games::lotto::{Edit, shown_ticket},
    lottery::{Balls, Ticket},
};

use crate::ui::{
    components::{ball_picker::BallPicker, controls::input_box},
    pages::games::prelude::*,
};

const FORM_ID: &str = "ticket";

pub struct TicketInput {
    picks: Balls,
    /// The box's text, which counts towards the ticket before it is entered.
    pub typed: UseStateHandle<String>,
    on_edit: Callback<Edit, bool>,
    on_toggle: Callback<u8>,
}

/// `on_edit` returns whether the edit was accepted. It must be the same at every render, or each
/// would redraw 55 buttons.
#[hook]
pub fn use_ticket_input(picks: Balls, on_edit: Callback<Edit, bool>) -> TicketInput {
    let typed = use_state_eq(String::new);
    let on_toggle = use_callback((on_edit.clone(), typed.setter()), |ball, (on_edit, typed)| {
        // What is typed is on the ticket that was tapped, unless it is refused.
        let form = Form::with_id(FORM_ID);
        if !form.text("numbers").trim().is_empty() {
            send_box(&form, &on_edit.reform(Edit::Enter), typed);
        }
        on_edit.emit(Edit::Toggle(ball));
    });
    TicketInput { picks, typed, on_edit, on_toggle }
}

/// The box empties once a move is made with its text.
fn send_box(form: &Form, send: &Callback<String, bool>, typed: &UseStateSetter<String>) {
    if send.emit(form.text("numbers")) {
        form.reset();
        typed.set(String::new());
    }
}

impl TicketInput {
    /// What is picked, with what is typed.
    pub fn ticket(&self) -> Balls {
        shown_ticket(self.picks, &self.typed)
    }

    pub fn picker(&self, others: Balls) -> Html {
        html! { <BallPicker picks={self.ticket()} {others} on_toggle={self.on_toggle.clone()} /> }
    }

    /// `on_done` gets the box's text, from the main button.
    pub fn form(&self, done_label: &str, on_done: Callback<String, bool>) -> Html {
        let is_full = Ticket::new(self.picks).is_ok();
        let with_box = |send: Callback<String, bool>| {
            let typed = self.typed.setter();
            Callback::from(move |form: Form| send_box(&form, &send, &typed))
        };
        let clicked = |send| with_box(send).reform(|click: MouseEvent| Form::of(&click));
        let edit = |edit: Edit| clicked(self.on_edit.reform(move |_| edit.clone()));
        let onsubmit = with_box(self.on_edit.reform(Edit::Enter))
            .reform(|event: SubmitEvent| Form::submitted(&event));
        let typed = self.typed.setter();
        let oninput = move |input: InputEvent| typed.set(Form::of(&input).text("numbers"));
        html! {
            <form id={FORM_ID} class="filling-in" {oninput} {onsubmit}>
                <button
                    type="button"
                    class={classes!("primary", "large", is_full.then_some(NEXT))}
                    aria-disabled={(!is_full && self.typed.trim().is_empty()).then_some("true")}
                    onclick={clicked(on_done)}
                >
                    { span(done_label) }
                </button>
                { button(REPEATS, tr("Quick pick"), edit(Edit::QuickPick)) }
                { button("", tr("Clear"), edit(Edit::Clear)) }
                <div class={classes!("typed", (!is_full).then_some(KEEPS_FOCUS))}>
                    { input_box("decimal", TAKES_DIGITS, tr("Type your numbers"), "numbers", "") }
                    // A phone's number pad has no space and no Enter, and stays up only while the box has the focus.
                    <button type="submit" class={classes!(REPEATS, TAKES_NO_FOCUS)}>{ span(tr("Add")) }</button>
                </div>
            </form>
        }
    }
}
