//! Running Asterisks for a room: each step on one key, and no guesses typed.

use super::reveal::answer;
use crate::{
    games::asterisks::{Action, Stage, View, words},
    picture::words as picture_words,
    ui::{
        components::presenter::{BACKWARD, Control, Presenter, hold, regroup},
        pages::games::prelude::*,
    },
};

/// With `ticks`, a flash is heard as ticks and is not also spelt out.
pub fn screen(view: &View, ticks: bool, dispatch: &Dispatch<Action>) -> Html {
    let on_talk = &dispatch.on(Action::Talk);
    let revealed = if let Stage::Revealed { count, .. } = view.stage { Some(count) } else { None };
    let caption = match (revealed, view.shown_answer) {
        (Some(count), _) => answer(view, count),
        (_, Some(count)) => text("p", "task", &picture_words::answer(count)),
        _ => text("p", "task", tr("How many?")),
    };
    let presenter = Presenter {
        title: "",
        position: words::round(view),
        picture: view.picture.as_ref(),
        cover: &words::cover(view),
        is_flash: view.flash().is_some(),
        is_mute: ticks && view.flash().is_some(),
        shows_totals: revealed.is_some() && view.talk.regrouping.is_none(),
        total: revealed.map(|count| count as usize),
        sum: None,
        caption,
        controls: controls(view, dispatch),
        talk: &view.talk,
        on_talk,
    };
    presenter.html()
}

fn controls(view: &View, dispatch: &Dispatch<Action>) -> Vec<Control<'static>> {
    let (talk, on_talk) = (&view.talk, &dispatch.on(Action::Talk));
    let (waiting, thinking) = (view.stage == Stage::Waiting, view.stage == Stage::Thinking);
    let (is_open, flashes) = (waiting || thinking, view.rules.flash().is_some());
    let step = |label, keys, action, is_possible: bool, is_usual| Control {
        label,
        keys,
        onclick: is_possible.then(|| dispatch.on_click(action)),
        is_usual,
        ..Control::default()
    };
    vec![
        step(tr_in("button", "Flash"), "F", Action::Show, waiting, waiting),
        step(tr("Show again"), "A", Action::Show, thinking && flashes, false),
        hold(talk, is_open && flashes, on_talk),
        regroup(talk, view.picture.is_some(), on_talk),
        // Translators: go to the card or the round before.
        step(tr("Back"), BACKWARD, Action::UndoReveal, !is_open, false),
        // Translators: a verb: show the answer.
        step(tr("Reveal"), "R", Action::Reveal, is_open, thinking),
        step(tr("Next round"), "N", Action::Next, true, !is_open),
    ]
}
