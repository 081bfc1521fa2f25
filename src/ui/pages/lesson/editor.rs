//! Making a lesson. Every edit takes effect as it is made.

use super::{
    cards::{CardPicture, editable},
    list::lesson_list,
    look::LookForm,
    prelude::*,
};
use crate::{
    i18n::{facts, joined},
    lesson::{Card, Edit, EditorBox, EditorView, Mode, OpenLesson, Task, ready_made},
    picture::words::seconds,
    random::Seed,
    ui::{
        browser::{focus, seeds::fresh_seed},
        components::live_box::LiveBox,
    },
};

const EXAMPLE: [Task; 4] =
    [Task::Count(7), Task::Count(12), Task::Sum(8, 5), Task::Missing { part: 7, whole: 10 }];

pub fn editor(
    view: &EditorView,
    saved: &OpenLesson,
    error: &FormError,
    on_export: Callback<MouseEvent>,
    dispatch: &Dispatch<Edit>,
) -> Html {
    let (deck, cards) = (&view.setup.deck, view.setup.deck.cards());
    let typed_box = |of, class, label, accepted: String, edit: fn(String) -> Edit| {
        let refused = view.refused_in(of);
        html! {
            <LiveBox
                {class}
                {label}
                value={refused.map_or(accepted, |refused| refused.text.clone())}
                error={refused.map(|refused| refused.cause.to_string()).unwrap_or_default()}
                on_input={dispatch.on(edit)}
                on_leave={dispatch.on(|()| Edit::EndTyping)}
            />
        }
    };
    let example = joined(EXAMPLE.map(Task::text), " ");
    let is_shown_by_a_box = view.refused.iter().any(|each| each.cause.to_string() == error.text);
    let tiles = cards
        .iter()
        .enumerate()
        .map(|(place, &card)| tile(card, place, cards.len(), &view.seed, dispatch));
    html! {
        <div class={classes!("page", "lesson-editor", KEEPS_FOCUS)}>
            <section class="card stack">
                { typed_box(EditorBox::Numbers, classes!("formula", NEXT), tr("Numbers"), editable(&deck.numbers()), Edit::Numbers) }
                { text("p", "quiet", &phrase!("Such as {example}, or pasted from a spreadsheet.", example)) }
                { typed_box(EditorBox::Title, Classes::new(), tr("Title"), deck.title().into(), Edit::Title) }
                { uses(view, &dispatch.page()) }
                <LookForm view={view.clone()} dispatch={dispatch.clone()} />
                <div class="buttons">
                    { button("", tr("Fill at random"), dispatch.frame().on_click(FrameMsg::OpenDialog(Dialog::Add))) }
                    { button("", tr("New lesson"), dispatch.page().on_click(Msg::New)) }
                </div>
            </section>
            <div class="stack">
                { tools(view, saved, dispatch) }
                { note(if is_shown_by_a_box { "" } else { &error.text }) }
                if let Some(earlier) = &saved.typed_over {
                    { text("p", "quiet", &phrase!("This is now a new lesson. You have used “{name}”, so it stays in your list.", name = earlier.setup.deck.name())) }
                }
                <ol class="lesson-cards" aria-label={tr("Cards")}>{ for tiles }</ol>
                { lesson_list(saved, on_export) }
            </div>
        </div>
    }
}

fn button_if(
    is_enabled: bool,
    class: &'static str,
    label: &str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {class} disabled={!is_enabled} {onclick}>{ span(label) }</button> }
}

/// The buttons that present it, set it as a quiz, print it and show its results.
fn uses(EditorView { setup, .. }: &EditorView, dispatch: &Dispatch) -> Html {
    let has_cards = !setup.deck.cards().is_empty();
    let go = |class, label, onclick| button_if(has_cards, class, label, onclick);
    let open = |mode| dispatch.on_click(Msg::Start(setup.in_mode(mode)));
    html! {
        <div class="buttons">
            // Translators: a verb: show the lesson to the class.
            { go("primary", tr("Present"), open(Mode::Present)) }
            { go("", tr("Quiz"), dispatch.frame().on_click(FrameMsg::OpenDialog(Dialog::Options))) }
            // Translators: a verb.
            { go("", tr("Print"), open(Mode::Sheet)) }
            { go("", tr("Class results"), open(Mode::Results)) }
        </div>
    }
}

/// What can be done to the lesson as a whole.
fn tools(view: &EditorView, saved: &OpenLesson, dispatch: &Dispatch<Edit>) -> Html {
    let (page, is_blank) = (dispatch.page(), view.setup.deck.is_blank());
    let another = ready_made::like(&view.setup.deck).map(|lesson| {
        let setup = view.setup.clone();
        page.on(move |_| Msg::Make(lesson.another(&setup, &fresh_seed())))
    });
    html! {
        if !is_blank || view.can_undo {
            <div class="lesson-tools">
                <button type="button" class={REPEATS} aria-disabled={(!view.can_undo).then_some("true")} onclick={dispatch.on_click(Edit::Undo)}>{ span(tr("Undo")) }</button>
                { another.map(|onclick| button("", tr("Another like this"), onclick)) }
                { button_if(!is_blank, "", tr("Make a copy"), page.on_click(Msg::Copy)) }
                { button_if(saved.saved.is_some(), "", tr("Remove"), page.on_click(Msg::Remove)) }
            </div>
        }
    }
}

fn tile(card: Card, place: usize, cards: usize, seed: &Seed, dispatch: &Dispatch<Edit>) -> Html {
    let number = place + 1;
    // The focus follows the card, so that it can be moved again.
    let swap = |path, label: String, other: Option<usize>, button: usize| {
        let dispatch = dispatch.clone();
        let onclick = Callback::from(move |_| {
            if let Some(other) = other {
                dispatch.send(Edit::Swap(place, other));
                focus::on(&format!(
                    ".lesson-cards > :nth-child({}) .tool:nth-child({button})",
                    other + 1
                ));
            }
        });
        icon_button(
            ["tool", if other.is_some() { REPEATS } else { "spent" }],
            path,
            &label,
            onclick,
        )
    };
    let layout = card.layout;
    let look = facts(
        [layout.arrangement.label().into()].into_iter().chain(layout.flash_ms().map(seconds)),
    );
    html! {
        <li class="card">
            <button type="button" aria-label={phrase!("Change card {number}", number)} aria-describedby={format!("card-{number}")} onclick={dispatch.frame().on_click(FrameMsg::OpenDialog(Dialog::Edit(place)))}>
                <CardPicture {card} {place} seed={seed.clone()} />
            </button>
            <p id={format!("card-{number}")}>{ text("b", "", &card.task.text()) }{ text("small", "quiet", &look) }</p>
            <div>
                { swap(icons::EARLIER, phrase!("Move card {number} earlier", number), place.checked_sub(1), 1) }
                { icon_button("tool", icons::CLOSE, &phrase!("Remove card {number}", number), dispatch.on_click(Edit::Remove(place))) }
                { swap(icons::ONWARD, phrase!("Move card {number} later", number), Some(number).filter(|&next| next < cards), 3) }
            </div>
        </li>
    }
}
