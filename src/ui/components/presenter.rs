//! The controls for running a room: each on one key.

use hunch::{
    i18n::{phrase, tr},
    picture::{NumberTalk, Pattern, TalkAction},
    shell::model::Msg,
};
use yew::prelude::*;

use super::text::{span, text};
use crate::ui::sender::Sender;

/// The keys of a slide clicker.
const FORWARD: &str = "PageDown ArrowRight";
pub const BACKWARD: &str = "B PageUp ArrowLeft";

#[derive(Default)]
pub struct Control<'a> {
    pub label: &'a str,
    /// The first is shown on it.
    pub keys: &'a str,
    /// Without one it is disabled.
    pub msg: Option<Msg>,
    /// It is the usual next step, which a clicker takes.
    pub is_usual: bool,
    /// For one that is on or off.
    pub is_on: Option<bool>,
    /// It is pressed many times running.
    pub repeats: bool,
}

impl Control<'_> {
    pub fn html(self, send: &Sender) -> Html {
        let is_usual = self.is_usual && self.msg.is_some();
        let keys = if is_usual { format!("{} {FORWARD}", self.keys) } else { self.keys.into() };
        html! {
            <button
                type="button"
                class={classes!(is_usual.then_some("primary next"), self.repeats.then_some("repeats keeps-focus"))}
                disabled={self.msg.is_none()}
                aria-pressed={self.is_on.map(|is_on| is_on.to_string())}
                aria-keyshortcuts={keys}
                onclick={self.msg.map(|msg| send.on_click(msg))}
            >
                { span(self.label) }
                <kbd aria-hidden="true" translate="no">{ span(self.keys.split(' ').next().unwrap_or_default()) }</kbd>
            </button>
        }
    }
}

/// Turns what a presenter does into an activity's message.
pub type TalkMessage = fn(TalkAction) -> Msg;

pub fn hold(talk: &NumberTalk, can_hold: bool, talker: TalkMessage) -> Control<'static> {
    let msg = can_hold.then(|| talker(TalkAction::Hold(!talk.is_held)));
    // Translators: keep the marks on show.
    Control { label: tr("Hold"), keys: "H", msg, is_on: Some(talk.is_held), ..Control::default() }
}

/// It starts with fives, and a second press puts the marks back.
pub fn regroup(talk: &NumberTalk, is_up: bool, talker: TalkMessage) -> Control<'static> {
    let pattern = talk.regrouping.is_none().then_some(Pattern::Groups(5));
    let msg = is_up.then(|| talker(TalkAction::Regroup(pattern)));
    Control {
        label: tr("Regroup"),
        keys: "G",
        msg,
        is_on: Some(talk.regrouping.is_some()),
        ..Control::default()
    }
}

/// The choice of groups, while the marks are regrouped.
pub fn regroupings(talk: &NumberTalk, talker: TalkMessage, send: &Sender) -> Option<Html> {
    let current = talk.regrouping?;
    let width = if let Pattern::Rows(width) = current { width } else { 4 };
    let to = |pattern| send.on_click(talker(TalkAction::Regroup(Some(pattern))));
    let choice = |label: &str, pattern| {
        html! { <button type="button" aria-pressed={(pattern == current).to_string()} onclick={to(pattern)}>{ span(label) }</button> }
    };
    let step = |label: &'static str, sign, width| {
        html! { <button type="button" class="repeats" aria-label={label} onclick={to(Pattern::Rows(width))}>{ text("b", "", sign) }</button> }
    };
    Some(html! {
        <div class="regroupings keeps-focus" role="group" aria-label={tr("Regroup into")}>
            { choice(tr("Twos"), Pattern::Groups(2)) }
            { choice(tr("Fives"), Pattern::Groups(5)) }
            { choice(tr("Tens"), Pattern::Frames) }
            <div>
                { step(tr("Narrower rows"), "−", width.max(2) - 1) }
                { choice(&phrase!("Rows of {width}", width), Pattern::Rows(width)) }
                { step(tr("Wider rows"), "+", width.saturating_add(1)) }
            </div>
        </div>
    })
}
