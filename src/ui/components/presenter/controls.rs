//! The controls for running a room: each on one key.

use yew::prelude::*;

use crate::{
    i18n::{phrase, tr},
    picture::{MOST_WAYS, NumberTalk, Pattern, TalkAction},
    ui::{
        behaviour::{KEEPS_FOCUS, REPEATS},
        components::{
            controls::MAIN_BUTTON,
            text::{span, text},
        },
    },
};

/// The keys of a slide clicker.
const FORWARD: &str = "PageDown ArrowRight";
pub const BACKWARD: &str = "ArrowLeft PageUp";
/// Besides the usual next step.
const MOST_SHOWN: usize = 5;

#[derive(Default)]
pub struct Control<'a> {
    pub label: &'a str,
    /// Its shortcuts. The first is shown on the button.
    pub keys: &'a str,
    /// With `None` the button is disabled.
    pub onclick: Option<Callback<MouseEvent>>,
    /// It is the usual next step, which a clicker takes.
    pub is_usual: bool,
    /// `Some` for a toggle button.
    pub is_on: Option<bool>,
    /// It may be pressed repeatedly, so the double-press guard skips it.
    pub repeats: bool,
    /// It is seldom wanted here, so only its key works.
    pub is_hidden: bool,
    /// If there is room, it shows while it is disabled, so that the buttons after it do not move.
    pub keeps_place: bool,
}

impl Control<'_> {
    fn html(self) -> Html {
        let is_usual = self.is_usual && self.onclick.is_some();
        let keys = if is_usual { format!("{} {FORWARD}", self.keys) } else { self.keys.into() };
        let cap = match self.keys.split(' ').next() {
            Some("ArrowLeft") => "←",
            first => first.unwrap_or_default(),
        };
        html! {
            <button
                type="button"
                class={classes!(is_usual.then_some(MAIN_BUTTON), self.repeats.then_some([REPEATS, KEEPS_FOCUS]))}
                // A step that moves into the large button's place is new there.
                data-turn={is_usual.then_some("usual")}
                hidden={self.is_hidden}
                disabled={self.onclick.is_none()}
                aria-pressed={self.is_on.map(|is_on| is_on.to_string())}
                aria-keyshortcuts={keys}
                onclick={self.onclick}
            >
                { span(self.label) }
                <kbd aria-hidden="true" translate="no">{ span(cap) }</kbd>
            </button>
        }
    }
}

/// The usual step, and the first few others that can be taken now. The keys of the rest still work.
pub(super) fn steps(controls: Vec<Control>) -> Html {
    let (usual, others): (Vec<_>, Vec<_>) = controls.into_iter().partition(|it| it.is_usual);
    let is_offered = |control: &Control| !control.is_hidden && control.onclick.is_some();
    let has_room = others.iter().filter(|it| is_offered(it)).count() < MOST_SHOWN;
    let mut places = 0..MOST_SHOWN;
    let other = |control: Control| {
        let is_wanted = is_offered(&control) || control.keeps_place && has_room;
        let is_hidden = !is_wanted || places.next().is_none();
        Control { is_hidden, ..control }.html()
    };
    html! { <div class="presenter">{ for usual.into_iter().map(Control::html).chain(others.into_iter().map(other)) }</div> }
}

pub fn hold(talk: &NumberTalk, can_hold: bool, on_talk: &Callback<TalkAction>) -> Control<'static> {
    let action = TalkAction::Hold(!talk.is_held);
    let onclick = can_hold.then(|| on_talk.reform(move |_| action));
    // Translators: keep the marks on show.
    Control {
        label: tr("Hold"),
        keys: "H",
        onclick,
        is_on: Some(talk.is_held),
        ..Control::default()
    }
}

/// It starts with fives, and a second press puts the marks back.
pub fn regroup(
    talk: &NumberTalk,
    is_possible: bool,
    on_talk: &Callback<TalkAction>,
) -> Control<'static> {
    let pattern = talk.regrouping.is_none().then_some(Pattern::Groups(5));
    let onclick = is_possible.then(|| on_talk.reform(move |_| TalkAction::Regroup(pattern)));
    Control {
        // Translators: a verb: slide the marks into groups.
        label: tr("Regroup"),
        keys: "G",
        onclick,
        is_on: Some(talk.regrouping.is_some()),
        ..Control::default()
    }
}

/// The choice of groups, while the marks are regrouped.
pub(super) fn regroupings(talk: &NumberTalk, on_talk: &Callback<TalkAction>) -> Option<Html> {
    let current = talk.regrouping?;
    let width = if let Pattern::Rows(width) = current { width } else { 4 };
    let to = |pattern| on_talk.reform(move |_| TalkAction::Regroup(Some(pattern)));
    let choice = |label: &str, pattern| {
        html! { <button type="button" aria-pressed={(pattern == current).to_string()} onclick={to(pattern)}>{ span(label) }</button> }
    };
    let step = |label: &'static str, sign, width| {
        html! { <button type="button" class={REPEATS} aria-label={label} onclick={to(Pattern::Rows(width))}>{ text("b", "", sign) }</button> }
    };
    Some(html! {
        <div class={classes!("regroupings", KEEPS_FOCUS)} role="group" aria-label={tr("Regroup into")}>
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

pub(super) fn colour(can_colour: bool, on_talk: &Callback<TalkAction>) -> Control<'static> {
    let onclick = can_colour.then(|| on_talk.reform(|_| TalkAction::ColourNext));
    // Translators: a verb: colour the next mark.
    Control { label: tr("Colour"), keys: "C", onclick, repeats: true, ..Control::default() }
}

/// It is hidden until a mark has been coloured or skipped.
pub(super) fn colouring(talk: &NumberTalk, on_talk: &Callback<TalkAction>) -> Html {
    let has_colour = talk.ways.last().is_some_and(|way| !way.sum(None).is_empty());
    let control = |label, keys, action, is_possible: bool| {
        let onclick = is_possible.then(|| on_talk.reform(move |_| action));
        Control { label, keys, onclick, repeats: action == TalkAction::Skip, ..Control::default() }
            .html()
    };
    html! {
        <div class="presenter colouring" role="group" aria-label={tr("Colour the groups")} hidden={!talk.is_colouring()}>
            { colour(true, on_talk).html() }
            // Translators: a verb: leave the next mark uncoloured.
            { control(tr("Skip"), "S", TalkAction::Skip, true) }
            { control(tr("Next group"), "P", TalkAction::NextGroup, has_colour) }
            { control(tr("Another way"), "W", TalkAction::AnotherWay, has_colour && talk.ways.len() < MOST_WAYS) }
            // Translators: a verb: take away the colours, or the picked balls.
            { control(tr("Clear"), "X", TalkAction::ClearColours, talk.is_colouring()) }
        </div>
    }
}
