//! The editor's list of the teacher's lessons.

use super::prelude::*;
use crate::{
    lesson::{OpenLesson, SavedLesson},
    site::Route,
};

pub fn lesson_list(
    OpenLesson { saved, others, has_more, .. }: &OpenLesson,
    on_export: Callback<MouseEvent>,
) -> Html {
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
                    <>{ for others.iter().map(|lesson| entry(lesson, false)) }</>
                </ul>
                if *has_more {
                    { link("button plain", tr("See what is saved"), Route::Saved.address()) }
                }
                { export_offer(on_export) }
            }
            { link("button plain", tr("Ready-made lessons"), Route::Teachers.address()) }
        </section>
    }
}

/// For a teacher who has lessons to lose.
pub fn export_offer(on_export: Callback<MouseEvent>) -> Html {
    html! {
        <div class="export-offer">
            { text("p", "quiet", tr("Only this browser has your lessons, and it can clear them. Export a copy to keep.")) }
            { button("", tr("Export"), on_export) }
        </div>
    }
}

fn entry(lesson: &SavedLesson, is_open: bool) -> Html {
    let href = lesson.address().to_string();
    html! {
        <li><a class="button" {href} aria-current={is_open.then_some("true")}>{ span(&lesson.setup.deck.name()) }</a></li>
    }
}
