//! The editor's dialogs: a card, a random fill, and setting a quiz.

use super::{
    cards::{editable, layout_fields, read_layout},
    prelude::*,
};
use crate::{
    frame::{Frame, ShareChange},
    lesson::{Card, Edit, GivenQuiz, Mode, Screen},
    picture::{MAX_COUNT, MIN_COUNT},
    ui::{browser::seeds::fresh_seed, components::share::Share, layout::tool_name},
};

pub fn dialog(
    dialog: Dialog,
    screen: &Screen,
    frame: &Frame,
    dispatch: &Dispatch<Edit>,
) -> Option<(&'static str, Html)> {
    let (setup, error) = (screen.setup(), &FormError::of_dialog(frame));
    Some(match dialog {
        Dialog::Edit(place) => {
            (tr("Change a card"), change(*setup.deck.cards().get(place)?, place, error, dispatch))
        }
        Dialog::Add => (tr("Fill at random"), fill(error, dispatch)),
        Dialog::Options => (tr("Quiz"), quiz(screen, screen.quiz.as_ref()?, error, dispatch)),
        Dialog::Help => (tool_name(dialog), help()),
        Dialog::Share => {
            let view = screen.share(frame)?;
            (
                tool_name(dialog),
                html! { <Share {view} error={frame.note()} dispatch={dispatch.frame()} /> },
            )
        }
    })
}

fn help() -> Html {
    paragraphs([
        tr(
            "Type the numbers, and each becomes a card. Present them to the room, set them as a quiz, or print them. The link is the whole lesson.",
        ),
        tr(
            "When presenting, Page Down or a slide clicker takes the usual next step, and Page Up goes back.",
        ),
        tr(
            "F flashes, H holds, G regroups, R reveals and N goes on, even when their buttons are hidden. Q shows a question for the class.",
        ),
        tr(
            "F5 fills the screen, and Esc leaves it. B or a full stop blanks it, and brings it back.",
        ),
        tr(
            "Tap marks to colour the groups that a pupil saw, and the sum writes itself. By keyboard, C colours the next mark and S skips it.",
        ),
    ])
}

fn change(card: Card, place: usize, error: &FormError, dispatch: &Dispatch<Edit>) -> Html {
    let onsubmit = dispatch.on_dialog_form(move |form: &Form| -> Result<_, FieldError> {
        let layout = read_layout(form)?;
        Ok(Edit::Change(place, form.read("count", |count| Card::typed(place, count, layout))?))
    });
    html! {
        <form class="stack" {onsubmit}>
            // Translators: a noun: how many marks the card has.
            { text_box("formula", tr("Count"), "count", &editable(&card.task.text())) }
            { error.under(&["count"]) }
            { layout_fields(Some(card.layout.arrangement), card.layout.size(), Some(card.layout.flash_ms()), error) }
            { error.in_general() }
            { submit("primary", tr("Save")) }
        </form>
    }
}

fn fill(error: &FormError, dispatch: &Dispatch<Edit>) -> Html {
    let onsubmit = dispatch.on_dialog_form(|form| {
        let (least, most) = (form.number("least", &MIN_COUNT)?, form.number("most", &MAX_COUNT)?);
        Ok(Edit::Fill {
            cards: form.number("cards", &Edit::CARDS)?,
            least,
            most,
            seed: fresh_seed(),
        })
    });
    html! {
        <form class="stack" {onsubmit}>
            <div class="fields">
                { number_box(tr("Minimum"), "least", 5) }
                { number_box(tr("Maximum"), "most", 20) }
                { number_box(tr("Cards"), "cards", 8) }
            </div>
            { error.under(&["least", "most", "cards"]) }
            { error.in_general() }
            // Translators: a verb: fill the lesson with random cards.
            { submit("primary", tr("Fill")) }
        </form>
    }
}

/// It reports its text as the focus leaves it, or at Enter.
pub fn label_box(quiz: &GivenQuiz, on_label: Callback<String>) -> Html {
    let onchange = on_label.reform(|event: Event| Form::of(&event).text("label"));
    let onsubmit = on_label.reform(|event: SubmitEvent| Form::submitted(&event).text("label"));
    // Translators: labels a box for the name of a school class, such as 1B.
    html! { <form key={quiz.id()} {onchange} {onsubmit}>{ text_box("", tr("Class"), "label", &quiz.label) }</form> }
}

fn quiz(screen: &Screen, quiz: &GivenQuiz, error: &FormError, dispatch: &Dispatch<Edit>) -> Html {
    let (setup, page) = (screen.setup(), dispatch.page());
    // However the link is followed, its results need a table.
    let give = page.on_click(Msg::GiveQuiz);
    let toggle = |label, is_on: bool, change: fn(bool) -> Edit| {
        switch(label, is_on, dispatch.on(move |_| change(!is_on)))
    };
    let share = {
        let dispatch = dispatch.frame();
        let mode = Mode::ALL.iter().position(|entry| entry.0 == Mode::Quiz).unwrap_or(0);
        Callback::from(move |_| {
            dispatch.send(FrameMsg::OpenDialog(Dialog::Share));
            dispatch.send(ShareChange::Mode(mode).into());
        })
    };
    html! {
        <div class={classes!("stack", KEEPS_FOCUS)}>
            <div>
                // Translators: a quiz's option: an answer that is nearly right counts.
                { toggle(tr("Close enough"), setup.close_enough, Edit::CloseEnough) }
                { text("p", "quiet", tr("An answer counts if it is off by no more than 10%, or by 1. For 40, that is 36 to 44.")) }
                { toggle(tr("Show each answer at once"), setup.feedback, Edit::Feedback) }
            </div>
            { label_box(quiz, page.on(Msg::LabelQuiz)) }
            { error.in_general() }
            { text("p", "", tr("For young children, one shared tablet is the easy way. Pupils on their own devices send you a link.")) }
            <div class="buttons">
                <a class="button" href={quiz.address().to_string()} onclick={&give} onauxclick={&give} oncontextmenu={give}>{ span(tr("Try it here")) }</a>
                { button("primary", tr("Share the quiz"), share) }
            </div>
            if screen.is_quiz_given {
                { button("plain", tr("Give it to another class"), page.on_click(Msg::GiveAgain)) }
            }
        </div>
    }
}
