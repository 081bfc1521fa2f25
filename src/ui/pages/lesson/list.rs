//! The editor's list of the teacher's lessons.

use std::rc::Rc;

use crate::{
    app::{Address, Route},
    storage::{OpenLesson, SavedLesson},
};

use super::names::{export_offer, lesson_name};
use crate::ui::prelude::*;

pub fn lesson_list(OpenLesson { saved, others, .. }: &OpenLesson, dispatch: &Dispatch) -> Html {
    html! {
        <section class="card stack">
            { text("h2", "", tr("Your lessons")) }
            if saved.is_none() && others.is_empty() {
                { text("p", "quiet", tr("Each lesson is kept here, from its first card.")) }
            } else {
                <ul class="lesson-list" aria-label={tr("Your lessons")}>
                    if let Some(lesson) = saved {
                        { entry(lesson, true) }
                    }
                    <OtherLessons lessons={others.clone()} />
                </ul>
                { export_offer(dispatch) }
            }
            { link("button plain", tr("Ready-made lessons"), Route::Teachers) }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    lessons: Rc<Vec<SavedLesson>>,
}

/// A component, so that editing one lesson does not redraw the others.
#[component]
fn OtherLessons(Props { lessons }: &Props) -> Html {
    use_language();
    lessons.iter().map(|lesson| entry(lesson, false)).collect()
}

fn entry(lesson: &SavedLesson, is_open: bool) -> Html {
    let href = Address::from(Route::from(lesson.link())).to_string();
    html! {
        <li><a class="button" {href} aria-current={is_open.then_some("true")}>{ span(&lesson_name(&lesson.setup.deck)) }</a></li>
    }
}
