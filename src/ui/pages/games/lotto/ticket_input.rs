//! The two ways into one ticket: the picker and the box.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::{
    games::lotto::{Edit, joining, shown_ticket},
    lottery::{Balls, Ticket},
    ui::{
        browser::dom,
        components::{ball_picker::BallPicker, controls::input_box},
        pages::games::prelude::*,
    },
};

const FORM_ID: &str = "ticket";

pub struct TicketInput {
    picks: Balls,
    /// The box's text, which counts towards the ticket before it is entered.
    pub typed: UseStateHandle<String>,
    on_edit: Callback<Edit, bool>,
    on_toggle: Callback<u8>,
    on_draft: Callback<Edit>,
}

/// `on_edit` returns whether the edit was accepted. It must be the same at every render, or each
/// would redraw 55 buttons.
#[hook]
pub fn use_ticket_input(
    picks: Balls,
    on_edit: Callback<Edit, bool>,
    on_draft: Callback<Edit>,
) -> TicketInput {
    let typed = use_state_eq(String::new);
    let on_toggle = use_callback((on_edit.clone(), typed.setter()), |ball, (on_edit, typed)| {
        // What is typed is on the ticket that was tapped, unless it is refused.
        let form = Form::with_id(FORM_ID);
        if !form.text("numbers").trim().is_empty() {
            send_box(&form, &on_edit.reform(Edit::Enter), typed);
        }
        on_edit.emit(Edit::Toggle(ball));
    });
    TicketInput { picks, typed, on_edit, on_toggle, on_draft }
}

/// The box empties once a move is made with its text. Returns whether one was.
fn send_box(form: &Form, send: &Callback<String, bool>, typed: &UseStateSetter<String>) -> bool {
    let is_accepted = send.emit(form.text("numbers"));
    if is_accepted {
        form.reset();
        typed.set(String::new());
    }
    is_accepted
}

/// After a refusal, the next digit replaces the number at fault, or else starts another. It never
/// joins one that is there.
fn prepare_to_mend(picks: Balls) -> Option<()> {
    let input: HtmlInputElement = dom::first("[name=numbers]")?.unchecked_into();
    let (text, length) = (input.value(), |text: &str| text.encode_utf16().count() as u32);
    let mut start = 0;
    let mut numbers = text.split_inclusive(|c: char| !c.is_alphanumeric()).filter_map(|piece| {
        let (at, number) = (start, piece.trim_end_matches(|c: char| !c.is_alphanumeric()));
        start += length(piece);
        (!number.is_empty()).then(|| (at, at + length(number)))
    });
    match numbers.nth(joining(picks, &text).1) {
        Some((start, end)) => input.set_selection_range(start, end).ok(),
        None => text.ends_with(char::is_alphanumeric).then(|| input.set_value(&format!("{text} "))),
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
            let (typed, picks) = (self.typed.setter(), self.picks);
            Callback::from(move |form: Form| {
                if !send_box(&form, &send, &typed) {
                    prepare_to_mend(picks);
                }
            })
        };
        let clicked = |send| with_box(send).reform(|click: MouseEvent| Form::of(&click));
        let edit = |edit: Edit| clicked(self.on_edit.reform(move |_| edit.clone()));
        let onsubmit = with_box(self.on_edit.reform(Edit::Enter))
            .reform(|event: SubmitEvent| Form::submitted(&event));
        let (typed, on_draft) = (self.typed.setter(), self.on_draft.clone());
        let oninput = move |input: InputEvent| {
            let text = Form::of(&input).text("numbers");
            on_draft.emit(Edit::Type(text.clone()));
            typed.set(text);
        };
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
