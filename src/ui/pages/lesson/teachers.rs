//! For teachers: the ready-made lessons and the ideas for games, by age.

use std::ops::RangeInclusive;

use super::list::export_offer;
use crate::{
    lesson::{
        Mode, default_seed,
        ideas::{GAMES, Idea, LAB},
        ready_made::LESSONS,
        teachers,
        teachers::{AGES, Msg},
    },
    site::Route,
    ui::{
        components::{controls::radios, outlines::thumbnail},
        layout::Screen,
        prelude::*,
    },
};

type Dispatch = crate::ui::dispatch::Dispatch<Msg>;

const CARDS_SHOWN: usize = 3;

pub fn screen(
    page: &teachers::Screen,
    on_export: Callback<MouseEvent>,
    dispatch: &Dispatch,
) -> Screen {
    let body = body(page, on_export, dispatch);
    Screen {
        heading: tr("For teachers").into(),
        accent: teachers::PATH,
        restores_scroll: true,
        body,
        ..Screen::default()
    }
}

fn body(page: &teachers::Screen, on_export: Callback<MouseEvent>, dispatch: &Dispatch) -> Html {
    let (has_lessons, suits) = (page.has_lessons, |ages| page.suits(ages));
    let lessons = (0..LESSONS.len()).filter(|&index| suits(LESSONS[index].ages));
    let ideas = |ideas: &[Idea]| ideas.iter().filter(|it| suits(it.ages)).map(idea).collect();
    let stored = paragraphs([
        tr(
            "Pupils need no account, and nothing that they do leaves their device. After one visit Hunch works without a network, for as long as the browser keeps it.",
        ),
        tr(
            "A pupil’s browser keeps their games, any name that they typed, their statistics, and their answers and attempts in a quiz. A name leaves it only in a result that someone copies.",
        ),
        tr(
            "A browser can clear all of this, and your lessons too. Safari does so after seven days without a visit. Inside a class page, it does so whenever it quits.",
        ),
        tr("On a shared device, Erase in Settings removes all of it."),
    ]);
    html! {
        <div class="page teachers">
            <section class="card stack">
                { text("p", "lead", tr("Pick your own numbers, then run a number talk, set a quiz or print a sheet, all from one link.")) }
                <div class="buttons">
                    <a class="button primary" href="#/lesson?counts=">{ span(tr("Make a lesson")) }</a>
                    if has_lessons {
                        { link("button", tr("Your lessons"), Route::Saved.address()) }
                    }
                </div>
                if has_lessons {
                    { export_offer(on_export) }
                }
            </section>
            { age_choice(page.age, dispatch) }
            { section(tr("Ready-made lessons"), lessons.map(|index| html! { <Lesson key={index} {index} set={page.sets[index]} dispatch={dispatch.clone()} /> }).collect()) }
            { section(tr("With the games"), ideas(GAMES)) }
            { section(tr("In the lotto lab"), ideas(LAB)) }
            <section class="card stack">{ text("h2", "", tr("What is stored")) }{ stored }</section>
        </div>
    }
}

fn age_choice(age: Option<usize>, dispatch: &Dispatch) -> Html {
    let label = |ages: &RangeInclusive<u8>| match ages.clone().into_inner() {
        (youngest, oldest) if youngest == oldest => numeral(youngest),
        (youngest, oldest) => format!("{}–{}", numeral(youngest), numeral(oldest)),
    };
    let ages = AGES.iter().enumerate().map(|(index, ages)| (index.to_string(), label(ages)));
    let options: Vec<_> = [("all".into(), tr("All ages").into())].into_iter().chain(ages).collect();
    let onchange = dispatch.on(|event: Event| {
        Msg::Age(Form::of(&event).checked("age").and_then(|it| it.parse().ok()))
    });
    html! { <form {onchange}>{ radios(tr("Age"), "age", &options, &age.map_or("all".into(), |index| index.to_string())) }</form> }
}

fn section(heading: &str, items: Vec<Html>) -> Html {
    html! {
        if !items.is_empty() {
            <section class="stack">{ text("h2", "", heading) }<ul class="ideas">{ for items }</ul></section>
        }
    }
}

#[derive(Properties, PartialEq)]
struct LessonProps {
    /// Among the ready-made ones.
    index: usize,
    set: u16,
    dispatch: Dispatch,
}

#[component]
fn Lesson(&LessonProps { index, set, ref dispatch }: &LessonProps) -> Html {
    use_language();
    let (lesson, seed) = (&LESSONS[index], default_seed());
    let setup = teachers::lesson(index, set);
    let href = |mode| setup.in_mode(mode).address(&seed).to_string();
    let cards = setup.deck.cards().iter().take(CARDS_SHOWN).enumerate();
    let id = AttrValue::from(format!("lesson-{index}"));
    html! {
        <li class="card">
            <h3 id={id.clone()}><a href={href(Mode::Edit)}>{ span(tr(lesson.title)) }</a></h3>
            { element("div", "first-cards", cards.map(|(place, card)| thumbnail(&card.picture(&seed, place))).collect()) }
            { text("p", "", tr(lesson.aim)) }
            <p class="quiet level">
                { span(&ages(lesson.ages)) }
                if let Some(code) = lesson.standard {
                    <bdi translate="no">{ format!("CCSS {code}") }</bdi>
                }
            </p>
            <div class="buttons">
                <a class="button primary" href={href(Mode::Present)} aria-describedby={id.clone()}>{ span(tr("Present")) }</a>
                <button type="button" class={REPEATS} aria-describedby={id} onclick={dispatch.on_click(Msg::Another(index))}>{ span(tr("Another like this")) }</button>
            </div>
        </li>
    }
}

fn ages((youngest, oldest): (u8, u8)) -> String {
    phrase!("Ages {youngest} to {oldest}", youngest, oldest)
}

fn idea(idea: &Idea) -> Html {
    html! {
        <li class="card">
            <h3><a href={idea.hash()}>{ span(tr(idea.title)) }</a></h3>
            { text("p", "quiet", &ages(idea.ages)) }
            { text("p", "", tr(idea.aim)) }
            { element("ul", "questions", idea.questions.iter().map(|&question| text("li", "", tr(question))).collect()) }
        </li>
    }
}
