use hunch::{
    app::Route,
    i18n::facts,
    teachers::{GAMES, Idea, LAB, LESSONS},
};

use super::shared::lessons::export_offer;
use crate::ui::prelude::*;

pub fn page(has_lessons: bool, dispatch: &Dispatch) -> Html {
    let stored = paragraphs([
        tr(
            "Pupils need no account, and nothing that they do leaves their device. After one visit Hunch works without a network, for as long as the browser keeps it.",
        ),
        tr(
            "A pupil’s browser keeps their games, any name that they typed, their statistics, and their answers and attempts in a quiz. A link never holds a pupil’s name.",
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
                    <a class="button primary large" href="#/lesson?counts=">{ span(tr("Make a lesson")) }</a>
                    if has_lessons {
                        { link("button", tr("Your lessons"), Route::Saved) }
                    }
                </div>
                if has_lessons {
                    { export_offer(dispatch) }
                }
            </section>
            { ideas(tr("Ready-made lessons"), LESSONS) }
            { ideas(tr("With the games"), GAMES) }
            { ideas(tr("In the lotto lab"), LAB) }
            <section class="card stack">{ text("h2", "", tr("What is stored")) }{ stored }</section>
        </div>
    }
}

fn ideas(heading: &str, ideas: &[Idea]) -> Html {
    html! { <section class="stack">{ text("h2", "", heading) }{ element("ul", "ideas", ideas.iter().map(idea).collect()) }</section> }
}

fn idea(idea: &Idea) -> Html {
    let (youngest, oldest) = idea.ages;
    html! {
        <li class="card">
            <h3><a href={idea.hash()}>{ span(tr(idea.title)) }</a></h3>
            <p class="quiet">
                { span(&phrase!("Ages {youngest} to {oldest}", youngest, oldest)) }
                if let Some(code) = idea.standard {
                    <span translate="no">{ span(&facts([String::new(), format!("CCSS {code}")])) }</span>
                }
            </p>
            { text("p", "", tr(idea.aim)) }
            { element("ul", "questions", idea.questions.iter().map(|&question| text("li", "", tr(question))).collect()) }
        </li>
    }
}
