//! The two players' buttons and keys. Unlike every other control, they count as they go down.

use std::{cell::RefCell, rc::Rc};

use gloo::utils::document;

use crate::{
    games::{
        duel::Seat,
        face_off::{Action, Answer, Stage},
    },
    ui::{
        browser::{dom, form, page},
        pages::games::prelude::*,
    },
};

/// By seat. A key goes by its place, which is named after the letter that it has in English.
const KEYS: [[&str; 3]; 2] = [["A", "S", "D"], ["J", "K", "L"]];

/// Takes a seat, an index into the choices, and the event's own time.
pub type OnPress = Callback<(Seat, usize, f64)>;

/// `deal` is that of the question whose marks have been shown, if there is one.
#[hook]
pub fn use_answers(deal: Option<u64>, dispatch: &Dispatch<Action>) -> OnPress {
    let shown_at: Rc<RefCell<Option<f64>>> = use_mut_ref(|| None);
    use_effect_with(deal, {
        let shown_at = shown_at.clone();
        move |deal| *shown_at.borrow_mut() = deal.map(|_| page::now())
    });
    let on_press =
        use_callback(dispatch.clone(), move |(seat, pick, time): (Seat, usize, f64), dispatch| {
            // A press from before the marks may be delivered after them.
            let after =
                shown_at.borrow().map(|shown_at| time - shown_at).filter(|&after| after >= 0.0);
            if let Some(after) = after {
                dispatch.send(Action::Answer(Answer {
                    seat,
                    pick,
                    microseconds: (1_000.0 * after) as u32,
                }));
            }
        });
    use_effect_with(on_press.clone(), |on_press| {
        let on_press = on_press.clone();
        let listener = dom::intercept("keydown", move |key: &KeyboardEvent| {
            if let Some((seat, pick)) = answer_of(key) {
                key.prevent_default();
                on_press.emit((seat, pick, key.time_stamp()));
            }
        });
        || drop(listener)
    });
    on_press
}

/// A key that is held down, or that the page has replayed, is no answer.
fn answer_of(key: &KeyboardEvent) -> Option<(Seat, usize)> {
    let is_typing = document().active_element().is_some_and(|it| form::text_box(&it).is_some());
    if key.repeat()
        || !key.is_trusted()
        || key.ctrl_key()
        || key.meta_key()
        || key.alt_key()
        || is_typing
    {
        return None;
    }
    let code = key.code();
    let place = |seat: Seat| {
        KEYS[seat as usize].iter().position(|&letter| code.strip_prefix("Key") == Some(letter))
    };
    Seat::BOTH.into_iter().find_map(|seat| Some((seat, place(seat)?)))
}

/// They stay in place, blank, between questions.
pub fn buttons(stage: &Stage, seat: Seat, on_press: &OnPress) -> Html {
    let button = |pick: usize| {
        let (choice, is_given, is_right) = match stage {
            Stage::Asking { choices, .. } => (Some(choices[pick]), false, false),
            Stage::Answered { choices, given, right, .. } => {
                (Some(choices[pick]), (given.seat, given.pick) == (seat, pick), *right == pick)
            }
            _ => (None, false, false),
        };
        let pressed = on_press.reform(move |time| (seat, pick, time));
        let onpointerdown = pressed.reform(|down: PointerEvent| down.time_stamp());
        // Only Enter and screen readers make a click with no pointer.
        let onclick = move |click: MouseEvent| {
            if click.is_trusted() && click.detail() == 0 {
                pressed.emit(click.time_stamp());
            }
        };
        html! {
            <button
                type="button"
                class={classes!(REPEATS, is_given.then_some("primary"))}
                data-control="answer"
                aria-disabled={(!matches!(stage, Stage::Asking { .. })).then_some("true")}
                {onpointerdown}
                {onclick}
            >
                { text("b", "", &choice.map_or("?".into(), numeral)) }
                if is_right {
                    <i class="tick">{ icon(icons::TICK) }</i>
                }
                <kbd aria-hidden="true" translate="no">{ KEYS[seat as usize][pick] }</kbd>
            </button>
        }
    };
    (0..KEYS[0].len()).map(button).collect()
}
